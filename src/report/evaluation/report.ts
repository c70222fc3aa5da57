import { changedPairs } from '../../engine/evaluation/design.ts';
import type { ResultTable } from '../../engine/evaluation/tables.ts';
import { findMethod } from '../../engine/methods/registry.ts';
import { findPreset, type Evaluation } from '../../engine/papers/presets.ts';
import type { SavedEvaluation } from '../../io/files/saved-evaluation.ts';
import { notice, type Notice } from '../../notice.ts';
import { SPLIT_NAMES } from '../../options/evaluation.ts';
import { commandOf } from '../command.ts';
import type { Label } from '../table.ts';
import { evaluationArguments } from './command.ts';
import { evaluationTables } from './tables.ts';
import { describeEvaluation, evaluationWarnings } from './wording.ts';

interface Result extends Pick<SavedEvaluation, 'source' | 'isComplete'> {
  evaluation: Evaluation;
}

/** An evaluation with all that the page shows of it. */
export interface Report extends Result {
  title: Notice;
  /** What tells it from other runs of its method, in a few words each. */
  tested: Label[];
  description: Notice[];
  warnings: Notice[];
  tables: ResultTable[];
  command: string;
  /** The analysis that is being worked on. */
  next?: Notice;
}

export function reportOf({ source, isComplete, evaluation }: Result): Report {
  const { design, method, texts, medianWords } = evaluation;
  const preset = findPreset(design.preset);
  const files = ['corpus.jsonl', ...(source.testId ? ['--test', 'test.jsonl'] : [])];
  const tested = [
    ...(preset
      ? []
      : [...changedPairs(evaluation), ...design.estimators.slice(1).map((other) => `+ ${other.method}`)]),
    design.target,
    design.foldBy || (evaluation.rowsAsWorks ? notice('Rows at random') : SPLIT_NAMES[design.split]),
    notice('{{texts}} × {{medianWords}} words', { texts, medianWords }),
  ];
  return {
    source,
    isComplete,
    evaluation,
    title: (preset ?? findMethod(method)).name,
    tested: tested.filter(Boolean),
    description: describeEvaluation(evaluation),
    warnings: evaluationWarnings(evaluation),
    tables: evaluationTables(evaluation),
    command: commandOf(['evaluate', ...files, ...evaluationArguments(design)]),
  };
}
