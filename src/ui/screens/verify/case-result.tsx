import { useEffect, useRef, type ReactNode } from 'react';
import type { Finding } from '../../../engine/verification/verify-case.ts';
import type { CaseRecord } from '../../../report/verification/record.ts';
import { renderReport } from '../../../report/verification/report.ts';
import * as Wording from '../../../report/verification/wording.ts';
import type { Choice } from '../../../worker/services/verify.ts';
import { Button } from '../../components/button.tsx';
import { Callout } from '../../components/callout.tsx';
import { Section } from '../../components/page.tsx';
import { Stats } from '../../components/stats.tsx';
import { download } from '../../download.ts';
import { formatNumber } from '../../format.ts';
import { say, t } from '../../i18n.ts';
import { useLanguage } from '../../language.ts';
import { Evidence } from './evidence.tsx';
import { Reproduce } from './reproduce.tsx';
import { ThresholdChart } from './threshold-chart.tsx';
import { ValidationCharts } from './validation-charts.tsx';
import { VerbalScale } from './verbal-scale.tsx';

interface Props {
  record: CaseRecord;
  /** Weighs the case again. Absent while the form holds none. */
  onChoice?(change: Partial<Choice>): void;
}

export function CaseResult({ record, onChoice }: Props): ReactNode {
  const language = useLanguage();
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => void top.current!.scrollIntoView({ block: 'nearest' }), [record]);
  const { result, inputs, command } = record;
  const { finding } = result;
  const saveReport = (): void =>
    download('verification-report.html', renderReport(record, say, language), 'text/html');
  const origin = t('“{{name}}”, {{questioned}} words, against {{known}} known words, by {{method}}.', {
    name: inputs[0].name,
    method: say(result.method.name),
    ...result.lengths,
  });

  return (
    <>
      <div ref={top} className="card stack verify-finding">
        <div className="heading">
          <div aria-live="polite">
            <h2>{finding ? say(finding.statement.verbal) : t('No likelihood ratio')}</h2>
            <p className="muted">{origin}</p>
          </div>
          <Button onClick={saveReport}>{t('Download the report')}</Button>
        </div>
        {finding ? (
          <Ratio finding={finding} />
        ) : (
          <Callout tone="warning">{result.missing.map(say).join(' ')}</Callout>
        )}
        <p className="muted small">
          {[...result.notes, Wording.describeSimilarity(result)].map(say).join(' ')}
        </p>
      </div>
      {finding && (
        <>
          <Section title={t('Limits')}>
            <ul className="verify-limits">
              {finding.limits.map((limit) => (
                <li key={limit.template}>{say(limit)}</li>
              ))}
            </ul>
          </Section>
          <Section title={t('Validation')} lead={say(Wording.describeValidation(finding))}>
            <ValidationCharts finding={finding} method={say(result.method.name)} />
            <ThresholdChart
              validation={finding.validation}
              similarity={result.similarity}
              onChoice={onChoice}
            />
          </Section>
          <Evidence finding={finding} />
          <Reproduce command={command} />
        </>
      )}
    </>
  );
}

function Ratio({ finding }: { finding: Finding }): ReactNode {
  const { cllr, auc } = finding.validation.scores;
  return (
    <>
      <Stats
        items={[
          {
            label: t('Likelihood ratio'),
            value: Wording.spellRatio(finding, formatNumber),
            note: `log₁₀ ${formatNumber(finding.log10Ratio, 2)}`,
          },
          { label: 'Cllr', value: formatNumber(cllr!, 2), note: t('0 is perfect, 1 is no help') },
          { label: 'AUC', value: formatNumber(auc!, 2), note: t('1 is perfect, 0.5 is chance') },
        ]}
      />
      <VerbalScale finding={finding} />
      <p>
        {say(finding.statement.meaning)} {say(Wording.NOT_A_PROBABILITY)}
      </p>
    </>
  );
}
