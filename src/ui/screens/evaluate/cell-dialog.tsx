import { useMemo, useState, type ReactNode } from 'react';
import type { Evaluation } from '../../../engine/papers/presets.ts';
import type { EvaluationSource, ReviewedText } from '../../../worker/services/evaluation.ts';
import { overallRanking } from '../../../report/verdict.ts';
import { AuthorName } from '../../components/author-name.tsx';
import { Button } from '../../components/button.tsx';
import { ErrorCallout } from '../../components/callout.tsx';
import { DataTable, type PageColumn } from '../../components/data-table.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Progress } from '../../components/progress.tsx';
import { Finding } from '../../evidence/finding.tsx';
import { ShadedText } from '../../evidence/shaded-text.tsx';
import { formatProbability } from '../../format.ts';
import { t } from '../../i18n.ts';
import { useLive } from '../../jobs/use-live.ts';
import { describeCell, type MatrixCell } from './confusion-matrix.tsx';
import { reviewer } from './runs.ts';

interface CellDialogProps {
  source: EvaluationSource;
  evaluation: Evaluation;
  cell: MatrixCell;
  onClose(): void;
}

export function CellDialog({ source, evaluation, cell, onClose }: CellDialogProps): ReactNode {
  const { authors, design, names } = evaluation;
  const texts = useMemo(
    () =>
      evaluation.predictions.filter(
        ({ author, predicted }) => author === cell.row && predicted === cell.column,
      ),
    [evaluation.predictions, cell],
  );
  const [chosen, setChosen] = useState(0);
  const openings = useLive(reviewer, (api) => api.openings(source, design, texts), [cell]);
  const judged = useLive(
    reviewer,
    openings.result ? (api) => api.judge(source, design, texts[chosen], authors[cell.row]) : null,
    [cell, chosen],
  );

  const columns: PageColumn<number>[] = [
    { label: t('Document'), value: (i) => names[texts[i].document] },
    { label: t('Work'), value: (i) => openings.result![i].work },
    { label: t('Fold'), value: (i) => texts[i].fold + 1 },
    {
      label: t('Opening words'),
      value: (i) => openings.result![i].opening,
      render: (i) => (
        <Button kind="link" aria-pressed={i === chosen} onClick={() => setChosen(i)}>
          <bdi>{openings.result![i].opening}</bdi>
        </Button>
      ),
    },
  ];

  return (
    <Dialog wide title={describeCell(authors, cell)} onClose={onClose}>
      <ErrorCallout error={openings.error ?? judged.error} />
      {openings.result && (
        <div className="cell-texts">
          <DataTable title={t('Texts of this cell')} rows={[...texts.keys()]} columns={columns} />
        </div>
      )}
      {(openings.pending || judged.pending) && <Progress label={t('Training this fold’s model again')} />}
      {judged.result && !judged.pending && <JudgedText {...judged.result} />}
    </Dialog>
  );
}

function JudgedText({ text, attribution, first, second, evidence }: ReviewedText): ReactNode {
  const place = attribution.ranking.findIndex(({ author }) => author === second);
  return (
    <section className="stack" aria-label={t('Evidence')}>
      <Finding answer={attribution}>
        {place > 1 && (
          <p>
            <AuthorName name={second} /> {formatProbability(overallRanking(attribution)[place].probability)}
          </p>
        )}
      </Finding>
      {evidence ? (
        <ShadedText {...{ text, evidence, first, second }} />
      ) : (
        <p className="prose" dir="auto">
          {text}
        </p>
      )}
      <p className="muted small">
        {evidence
          ? t('Judged by the model of its fold, which never saw this text.')
          : t('This method’s score is not a sum over words, so the text cannot be shaded.')}
      </p>
    </section>
  );
}
