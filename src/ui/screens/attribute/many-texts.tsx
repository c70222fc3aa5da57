import { useEffect, type ReactNode } from 'react';
import type { Verdict } from '../../../engine/attribution/model.ts';
import type { Problem } from '../../../io/readers/source.ts';
import type { AnsweredText } from '../../../worker/attribute/attribute-many.ts';
import type { ModelAddress } from '../../../worker/attribute/open-model.ts';
import { connect } from '../../../worker/client.ts';
import { AuthorName } from '../../components/author-name.tsx';
import { Button } from '../../components/button.tsx';
import { Callout, ErrorCallout } from '../../components/callout.tsx';
import { DataTable, type Column } from '../../components/data-table.tsx';
import { DropZone, type DroppedFile } from '../../components/drop-zone.tsx';
import { Section } from '../../components/page.tsx';
import { Progress } from '../../components/progress.tsx';
import { useMethodName } from '../../evidence/model.ts';
import { say, t, tn } from '../../i18n.ts';
import { createProjectJob } from '../../jobs/job.ts';
import { useFollowing } from '../../jobs/use-live.ts';
import { useProject } from '../../state/project.ts';
import { setText, useDraft } from './draft.ts';

const MOST_PROBLEMS_LISTED = 20;

/** A worker of its own, so that a long table neither delays typing nor, when cancelled, unloads the model. */
const client = connect('attribute');
const attributing = createProjectJob(
  client,
  (api, { model, files }: { model: ModelAddress; files: DroppedFile[]; revision: string }, onProgress) =>
    api.attributeMany(model, files, onProgress),
);

/** Dropped files and table rows, and the project's unknown and disputed documents, in one table. */
export function ManyTexts({ model }: { model: ModelAddress }): ReactNode {
  const files = useDraft((draft) => draft.files);
  const project = useProject((state) => state.project!);
  const method = useMethodName(model.method);
  const hasTexts = files.length > 0 || project.unknown > 0;
  const { result, error, pending, progress, cancel, retry } = useFollowing(
    attributing,
    hasTexts ? { model, files, revision: project.revision } : null,
  );
  const lone = !pending && result?.dropped === 1 ? files[0] : undefined;
  useEffect(() => {
    // A manuscript dropped by itself gets its evidence and timeline at once, but never over what was typed.
    if (lone && useDraft.getState().shown === '') void open(0);
  }, [lone]);
  const again = <Button onClick={retry}>{t('Try again')}</Button>;

  return (
    <Section
      title={t('Many texts')}
      lead={t(
        'Each file or table row gets an answer. Documents of the corpus marked unknown or disputed appear here by themselves.',
      )}
      actions={
        files.length > 0 && (
          <Button onClick={() => useDraft.setState({ files: [] })}>{t('Clear the dropped files')}</Button>
        )
      }
    >
      <DropZone
        label={t('Files to attribute')}
        onFiles={(dropped) => useDraft.setState({ files: withNewer(files, dropped) })}
      >
        <span className="muted">{t('Drop texts to attribute here. They do not join the corpus.')}</span>
      </DropZone>
      {pending && <Progress label={t('Attributing…')} value={progress} onCancel={cancel} />}
      <ErrorCallout error={error} actions={again} />
      {hasTexts && !pending && !result && !error && <Callout actions={again}>{t('Cancelled.')}</Callout>}
      {result && result.problems.length > 0 && <Problems problems={result.problems} />}
      {result && result.rows.length > 0 && (
        <>
          <p className="muted small">
            {tn(
              result.rows.length,
              '{{count}} text, by {{method}}. Its name opens it above.',
              '{{count}} texts, by {{method}}. A name opens that text above.',
              { method },
            )}
          </p>
          <DataTable
            title={t('Attributions')}
            rows={result.rows}
            columns={columnsFor(result.rows, pending)}
          />
        </>
      )}
    </Section>
  );
}

function Problems({ problems }: { problems: Problem[] }): ReactNode {
  const unlisted = problems.length - MOST_PROBLEMS_LISTED;
  return (
    <Callout tone="warning">
      {problems.slice(0, MOST_PROBLEMS_LISTED).map(({ file, notice }, i) => (
        <p key={i}>
          <strong>
            <bdi>{file}</bdi>:
          </strong>{' '}
          {say(notice)}
        </p>
      ))}
      {unlisted > 0 && <p>{t('And {{count}} more.', { count: unlisted })}</p>}
    </Callout>
  );
}

function columnsFor(rows: AnsweredText[], areOutdated: boolean): Column<AnsweredText>[] {
  const verdicts: Record<Verdict, string> = {
    author: t('Likely'),
    unsure: t('Not sure'),
    none: t('None of these'),
    'too-short': t('Too short'),
  };
  const place = (index: number, name: string, share: string): Column<AnsweredText>[] => [
    {
      label: name,
      value: ({ ranking }) => ranking[index]?.author ?? null,
      render: ({ ranking }) => (ranking[index] ? <AuthorName name={ranking[index].author} /> : '–'),
    },
    { label: share, value: ({ ranking }) => ranking[index]?.probability ?? null, percent: true },
  ];
  const labelled = rows.some(({ label }) => label !== null);
  return [
    {
      label: t('Name'),
      value: ({ name }) => name,
      render: ({ index, name, opening }) => (
        <Button kind="link" title={opening} disabled={areOutdated} onClick={() => open(index)}>
          <bdi>{name}</bdi>
        </Button>
      ),
    },
    { label: t('Words'), value: ({ words }) => words },
    { label: t('Verdict'), value: ({ verdict }) => verdicts[verdict] },
    ...place(0, t('Leader'), t('Probability')),
    ...place(1, t('Runner-up'), t('Runner-up’s probability')),
    ...(labelled ? [{ label: t('Label in the file'), value: ({ label }: AnsweredText) => label }] : []),
  ];
}

async function open(index: number): Promise<void> {
  setText(await client.api.textOfRow(index));
  document.querySelector<HTMLElement>('.text-box textarea')?.focus();
}

/** A file dropped again, perhaps after a correction, replaces the earlier one. */
function withNewer<File extends { path: string }>(files: File[], newer: File[]): File[] {
  const paths = new Set(newer.map(({ path }) => path));
  return [...files.filter(({ path }) => !paths.has(path)), ...newer];
}
