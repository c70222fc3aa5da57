import { useState, type ReactNode } from 'react';
import type { ClaimAnswer } from '../../../index.ts';
import { renderClassReport, type ClassRecord } from '../../../report/verification/class-report.ts';
import * as Wording from '../../../report/verification/class-wording.ts';
import { spellRatio } from '../../../report/verification/verbal-scale.ts';
import { Button } from '../../components/button.tsx';
import { Callout } from '../../components/callout.tsx';
import { DataTable, type PageColumn } from '../../components/data-table.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { HabitTable } from '../../components/habit-table.tsx';
import { download } from '../../download.ts';
import { formatNumber } from '../../format.ts';
import { say, t } from '../../i18n.ts';
import { useLanguage } from '../../language.ts';
import { Reproduce } from './reproduce.tsx';
import type { Weighed } from './state.ts';

export function ClassResult({ record, files }: { record: ClassRecord; files: Weighed['files'] }): ReactNode {
  const language = useLanguage();
  const [opened, setOpened] = useState<ClaimAnswer>();
  const { answers, notes, command } = record;
  const refusals = [...new Set(answers.flatMap(({ missing }) => (missing ? say(missing) : [])))];
  const isWeighed = answers.some(({ missing }) => !missing);
  const table = Wording.claimsTable(record, formatNumber);
  const [name, author, finding, ratio, ...others] = table.columns;
  const order = ({ log10LikelihoodRatio }: ClaimAnswer): number | null => log10LikelihoodRatio;
  const columns: PageColumn<ClaimAnswer>[] = [
    {
      ...name,
      render: (answer) => (
        <Button kind="link" onClick={() => setOpened(answer)}>
          <bdi>{answer.name}</bdi>
        </Button>
      ),
    },
    author,
    {
      ...finding,
      render: (answer) =>
        Wording.isUnlike(answer) ? (
          <strong>{say(Wording.wordFinding(answer))}</strong>
        ) : (
          say(Wording.wordFinding(answer))
        ),
    },
    { ...ratio, order },
    ...others,
  ];
  const saveReport = (): void =>
    download('class-report.html', renderClassReport(record, say, language), 'text/html');
  return (
    <>
      <div className="card stack class-finding">
        <div className="heading">
          <h2 aria-live="polite">
            {isWeighed ? say(Wording.describeClass(record)) : t('No likelihood ratio')}
          </h2>
          <Button onClick={saveReport}>{t('Download the report')}</Button>
        </div>
        {isWeighed && <Callout>{say(Wording.INNOCENT_CAUSES)}</Callout>}
        {refusals.length > 0 && (
          <Callout tone="warning">
            {isWeighed
              ? t('Some texts have no ratio. Open one to see what to add.')
              : refusals.slice(0, 3).join(' ')}
          </Callout>
        )}
        <DataTable {...table} title={table.title!} columns={columns} />
        {isWeighed && <p>{[Wording.describeClassErrors(record), ...notes].map(say).join(' ')}</p>}
        {isWeighed && (
          <p className="muted small">
            {[Wording.ABOUT_THE_RATIO, Wording.ABOUT_THE_METHOD].map(say).join(' ')}
          </p>
        )}
      </div>
      <Reproduce {...{ command, files }} />
      {opened && <ClaimDialog answer={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

function ClaimDialog({ answer, onClose }: { answer: ClaimAnswer; onClose(): void }): ReactNode {
  const { name, author, log10LikelihoodRatio: ratio, words, earlierWords, habits } = answer;
  return (
    <Dialog wide title={author ? `${author} · ${name}` : name} onClose={onClose}>
      <p>
        <strong>{say(Wording.wordFinding(answer))}.</strong>{' '}
        {ratio !== null &&
          t('A ratio of {{ratio}}, from {{words}} words against {{earlierWords}} earlier ones.', {
            ratio: spellRatio(ratio, formatNumber),
            words,
            earlierWords,
          })}{' '}
        {Wording.remarksOnClaim(answer).map(say).join(' ')}
      </p>
      {habits.length > 0 && (
        <>
          <HabitTable table={Wording.claimHabitsTable(answer)} />
          <p className="muted small">
            {t('Every text differs from its writer’s others in a few habits. These alone show nothing.')}
          </p>
        </>
      )}
      {Wording.isUnlike(answer) && <p className="muted small">{say(Wording.INNOCENT_CAUSES)}</p>}
    </Dialog>
  );
}
