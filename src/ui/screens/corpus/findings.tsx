import { useState, type ReactNode } from 'react';
import type { FindingKind } from '../../../engine/corpus/finding.ts';
import type { AuditReport, FindingGroup } from '../../../project/views/auditor.ts';
import { Button } from '../../components/button.tsx';
import { Callout, ErrorCallout } from '../../components/callout.tsx';
import { Section } from '../../components/page.tsx';
import { Pager } from '../../components/pager.tsx';
import { Progress } from '../../components/progress.tsx';
import { say, t } from '../../i18n.ts';
import type { Live } from '../../jobs/use-live.ts';
import { changeCorpus } from '../../state/corpus.ts';

const PAGE_FINDINGS = 3;

interface Actions {
  onShow(documents: number[]): void;
  onAddTexts(): void;
}

export function Findings({
  audit: { result, error },
  ...actions
}: Actions & { audit: Live<AuditReport> }): ReactNode {
  return (
    <Section title={t('What deserves attention')}>
      <ErrorCallout error={error} />
      {!result && !error && <Progress label={t('Checking the texts')} />}
      {result?.groups.length === 0 && (
        <Callout tone="success">
          {t('Nothing was found: no copies, no boilerplate and no strong imbalance.')}
        </Callout>
      )}
      {result?.groups.map((group) => (
        <Group key={`${group.kind} ${group.excluded}`} group={group} {...actions} />
      ))}
    </Section>
  );
}

function Group({ group, onShow, onAddTexts }: Actions & { group: FindingGroup }): ReactNode {
  const { kind, excluded, count, findings, documents, remedy } = group;
  const [wanted, setFrom] = useState(0);
  const from = wanted < findings.length ? wanted : 0;
  const hasOwnRemedies = count > 1 && (remedy?.kind === 'leave-out' || remedy?.kind === 'merge');
  return (
    <Callout tone={excluded ? 'info' : 'warning'}>
      <div className="audit-finding stack">
        <h3>
          {titleOf(kind)}
          {count > 1 && <span className="tag">{t('{{count}} findings', { count })}</span>}
          {excluded && <span className="tag">{t('Kept out of training')}</span>}
        </h3>
        <ul className="notes small">
          {findings.slice(from, from + PAGE_FINDINGS).map((finding, i) => (
            <li key={i}>
              {say(finding.notice)}{' '}
              {hasOwnRemedies && (
                <Button kind="link" onClick={() => changeCorpus(finding.remedy!)}>
                  {remedy.kind === 'merge' ? t('Merge') : t('Leave out')}
                </Button>
              )}
            </li>
          ))}
        </ul>
        <div className="row small">
          <Button onClick={() => (remedy ? changeCorpus(remedy) : onAddTexts())}>
            {nameOfRemedy(group)}
          </Button>
          {documents.length > 0 && (
            <Button kind="link" onClick={() => onShow(documents)}>
              {t('Show the documents')}
            </Button>
          )}
          <Pager
            label={titleOf(kind)}
            from={from}
            count={PAGE_FINDINGS}
            total={findings.length}
            onMove={setFrom}
          />
        </div>
      </div>
    </Callout>
  );
}

function titleOf(kind: FindingKind): string {
  const titles: Record<FindingKind, string> = {
    'not-prose': t('Not running text'),
    'two-authors': t('One text under two authors'),
    'one-person': t('Names that may be one person'),
    'candidate-as-other': t('Candidates among the other writers'),
    'exact-copy': t('Exact copies'),
    boilerplate: t('Boilerplate'),
    overlap: t('Texts to attribute that are also in training'),
    'near-copy': t('Near copies'),
    'own-name': t('Authors’ names in their own texts'),
    'other-script': t('Another script'),
    register: t('Authors in different registers'),
    verse: t('Verse against prose'),
    spelling: t('Another spelling'),
    source: t('Another source'),
    typing: t('Authors who type differently'),
    short: t('Very short texts'),
    imbalance: t('Strong imbalance'),
    'single-work': t('Authors with a single work'),
  };
  return titles[kind];
}

function nameOfRemedy({ kind, remedy }: FindingGroup): string {
  if (kind === 'own-name' && remedy?.kind === 'exclusion' && remedy.on)
    return t('Hide the names from training');
  if (remedy?.kind === 'merge') return remedy.groups.length > 1 ? t('Merge them all') : t('Merge');
  if (remedy?.kind === 'other-writers') return t('Count them as the candidates’ texts');
  if (remedy?.kind === 'as-typed') return t('Read the texts as typed');
  if (remedy?.kind === 'exclusion') return remedy.on ? t('Keep out of training') : t('Train on it anyway');
  if (remedy?.kind !== 'leave-out') return t('Add more texts');
  return t('Leave out ({{count}})', { count: remedy.documents.length });
}
