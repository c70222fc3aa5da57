import type { ReactNode } from 'react';
import type { PanAnswer, PanResult as Result } from '../../../engine/verification/verify-pan.ts';
import { describePaper } from '../../../report/verification/wording.ts';
import type { Choice, Offer, PanOutcome } from '../../../worker/services/verify.ts';
import { Button } from '../../components/button.tsx';
import { Callout } from '../../components/callout.tsx';
import type { Column } from '../../components/columns.ts';
import { DataTable } from '../../components/data-table.tsx';
import { Section } from '../../components/page.tsx';
import { download } from '../../download.ts';
import { say, t, tn } from '../../i18n.ts';
import { ThresholdChart } from './threshold-chart.tsx';

interface Props {
  outcome: PanOutcome;
  preset: Offer['preset'];
  onChoice(change: Partial<Choice>): void;
}

export function PanResult({ outcome: { result, answersFile }, preset, onChoice }: Props): ReactNode {
  const { method, answers, scores, byLanguage, training } = result;
  const kind = (same: boolean): string => (same ? t('Same author') : t('Different authors'));
  const scoreColumns: Column<Result['byLanguage'][number]>[] = [
    { label: t('Language'), value: ({ language }) => language },
    { label: t('Problems'), value: ({ problems }) => problems },
    { label: t('Unanswered'), value: ({ unanswered }) => unanswered },
    { label: 'AUC', value: ({ auc }) => auc, digits: 3 },
    { label: 'c@1', value: ({ cAt1 }) => cAt1, digits: 3 },
    { label: 'F1', value: ({ f1 }) => f1, digits: 3 },
    { label: 'Cllr', value: ({ cllr }) => cllr, digits: 3 },
  ];
  const answerColumns: Column<PanAnswer>[] = [
    { label: t('Problem'), value: ({ id }) => id },
    { label: t('Score'), value: ({ probability }) => probability, digits: 3 },
    { label: t('log₁₀ likelihood ratio'), value: ({ log10Ratio }) => log10Ratio, digits: 2 },
    {
      label: t('Answer'),
      value: ({ missing, log10Ratio }) => (missing ? say(missing) : kind(log10Ratio > 0)),
    },
    { label: t('Truth'), value: ({ same }) => (same === undefined ? null : kind(same)) },
  ];
  return (
    <>
      <Section
        title={t('Scores')}
        lead={tn(answers.length, '{{count}} problem, by {{method}}.', '{{count}} problems, by {{method}}.', {
          method: say(method.name),
        })}
      >
        {scores ? (
          <DataTable
            title={t('Scores')}
            rows={
              byLanguage.length > 1
                ? [...byLanguage, { ...scores, language: t('All languages') }]
                : byLanguage
            }
            columns={scoreColumns}
          />
        ) : (
          <Callout>{t('The test problems have no truth.txt, so the answers cannot be scored.')}</Callout>
        )}
        {method.id === preset.method && <Callout>{say(describePaper(preset.f1))}</Callout>}
      </Section>
      {training.map(({ language, validation }, i) => (
        <ThresholdChart key={i} language={language} validation={validation} onChoice={onChoice} />
      ))}
      <Section
        title={t('Answers')}
        actions={
          <Button onClick={() => download('answers.txt', answersFile)}>{t('Download answers.txt')}</Button>
        }
      >
        <DataTable
          title={t('Answers')}
          rows={answers}
          columns={scores ? answerColumns : answerColumns.slice(0, -1)}
        />
      </Section>
    </>
  );
}
