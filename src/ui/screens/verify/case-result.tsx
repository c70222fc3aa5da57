import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { CaseFinding } from '../../../engine/verification/verify-case.ts';
import type { SavedCase } from '../../../io/files/saved-case.ts';
import { wordCaseNote } from '../../../options/verification-notes.ts';
import { VERIFIERS, type VerifySettings } from '../../../options/verification.ts';
import { limitsOf } from '../../../report/verification/limits.ts';
import { renderReport } from '../../../report/verification/report.ts';
import { answersTable } from '../../../report/verification/tables.ts';
import { putInWords, spellRatio } from '../../../report/verification/verbal-scale.ts';
import * as Wording from '../../../report/verification/wording.ts';
import { Button } from '../../components/button.tsx';
import { Callout } from '../../components/callout.tsx';
import { DataTable } from '../../components/data-table.tsx';
import { Select } from '../../components/fields.tsx';
import { Section } from '../../components/page.tsx';
import { Stats } from '../../components/stats.tsx';
import { download } from '../../download.ts';
import { formatNumber } from '../../format.ts';
import { say, t } from '../../i18n.ts';
import { useLanguage } from '../../language.ts';
import { Evidence } from './evidence.tsx';
import { Reproduce } from './reproduce.tsx';
import type { Weighed } from './state.ts';
import { ThresholdChart } from './threshold-chart.tsx';
import { ValidationCharts } from './validation-charts.tsx';
import { VerbalScale } from './verbal-scale.tsx';

interface CaseResultProps {
  record: SavedCase;
  files: Weighed['files'];
  /** Weighs the case again. A saved case cannot be. */
  onThresholds?(settings: Partial<VerifySettings>): void;
}

export function CaseResult({ record, files, onThresholds }: CaseResultProps): ReactNode {
  const language = useLanguage();
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => void top.current!.scrollIntoView({ block: 'nearest' }), []);
  const [shown, setShown] = useState(0);
  const { answers, notes, settings, command } = record;
  const answer = answers[shown];
  const { name, lengths, finding, missing, similarity } = answer;
  const method = say(VERIFIERS[settings.method].name);
  const saveReport = (): void =>
    download('verification-report.html', renderReport(record, say, language), 'text/html');

  return (
    <>
      {answers.length > 1 && (
        <div className="card stack">
          <DataTable {...answersTable(record)} title={t('Answers')} />
          <Select<number>
            label={t('Show in full')}
            options={answers.map((other, value) => ({ value, label: other.name }))}
            value={shown}
            onChange={setShown}
          />
        </div>
      )}
      <div ref={top} className="card stack verify-finding">
        <div className="heading">
          <div aria-live="polite">
            <h2>{finding ? say(putInWords(finding.log10Ratio).verbal) : t('No likelihood ratio')}</h2>
            <p>{t('Candidate: {{candidate}}', { candidate: Wording.suspectOf(record) })}</p>
            <p className="muted">
              {t('“{{name}}”, {{questioned}} words, against {{known}} known words, by {{method}}.', {
                name,
                method,
                ...lengths,
              })}
            </p>
          </div>
          <Button onClick={saveReport}>{t('Download the report')}</Button>
        </div>
        {finding ? (
          <Ratio finding={finding} />
        ) : (
          <Callout tone="warning">{missing.map(wordCaseNote).map(say).join(' ')}</Callout>
        )}
        <p className="muted small">
          {[...notes.map(wordCaseNote), Wording.describeSimilarity(answer)].map(say).join(' ')}
        </p>
      </div>
      {finding && (
        <>
          <Section title={t('Limits')}>
            <ul className="verify-limits">
              {limitsOf(answer, finding).map((limit) => (
                <li key={limit.template}>{say(limit)}</li>
              ))}
            </ul>
          </Section>
          <Section title={t('Validation')} lead={say(Wording.describeValidation(finding))}>
            <ValidationCharts finding={finding} method={method} />
            <ThresholdChart
              validation={finding.validation}
              similarity={similarity}
              onThresholds={onThresholds}
            />
          </Section>
          <Evidence finding={finding} />
          <Reproduce {...{ command, files }} />
        </>
      )}
    </>
  );
}

function Ratio({ finding }: { finding: CaseFinding }): ReactNode {
  const { cllr, auc } = finding.validation.scores;
  return (
    <>
      <Stats
        items={[
          {
            label: t('Likelihood ratio'),
            value: spellRatio(finding.log10Ratio, formatNumber),
            note: `log₁₀ ${formatNumber(finding.log10Ratio, 2)}`,
          },
          { label: 'Cllr', value: formatNumber(cllr!, 2), note: t('0 is perfect, 1 is no help') },
          { label: 'AUC', value: formatNumber(auc!, 2), note: t('1 is perfect, 0.5 is chance') },
        ]}
      />
      <VerbalScale finding={finding} />
      <p>
        {say(putInWords(finding.log10Ratio).meaning)} {say(Wording.NOT_A_PROBABILITY)}
      </p>
    </>
  );
}
