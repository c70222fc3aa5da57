import type { ResultTable } from '../../engine/evaluation/tables.ts';

import type { Evaluation } from '../../engine/papers/presets.ts';
import type { SavedEvaluation } from '../../io/files/saved-evaluation.ts';
import { notice, type Notice } from '../../notice.ts';
import { SPLIT_NAMES } from '../../options/evaluation.ts';
import type { Change, Variant } from '../changes.ts';
import { commandOf } from '../command.ts';
import type { Label } from '../table.ts';
import { evaluationArguments } from './command.ts';
import { evaluationTables } from './tables.ts';
import { designChanges, titleOf, variantOf } from './variants.ts';
import { describeEvaluation, evaluationWarnings } from './wording.ts';

interface Result extends Pick<SavedEvaluation, 'source' | 'isComplete'> {
  evaluation: Evaluation;
}

/** An evaluation with all that the page shows of it. */
export interface Report extends Result {
  title: Variant;
  /** The one under study, and those compared with it. */
  methods: Variant[];
  /** What tells it from other runs of its method, in a few words each. */
  tested: Label[];
  changes: Change[];
  description: Notice[];
  warnings: Notice[];
  tables: ResultTable[];
  command: string;
  /** The analysis that is being worked on. */
  next?: Notice;
}

export function reportOf({ source, isComplete, evaluation }: Result): Report {
  const { design, texts, medianWords } = evaluation;
  const files = ['corpus.jsonl', ...(source.testId ? ['--test', 'test.jsonl'] : [])];
  const tested = [
    design.target,
    design.foldBy || (evaluation.rowsAsWorks ? notice('Rows at random') : SPLIT_NAMES[design.split]),
    notice('{{texts}} × {{medianWords}} words', { texts, medianWords }),
  ];
  return {
    source,
    isComplete,
    evaluation,
    title: titleOf(design),
    methods: design.estimators.map(variantOf),
    tested: tested.filter(Boolean),
    changes: designChanges(design),
    description: describeEvaluation(evaluation),
    warnings: evaluationWarnings(evaluation),
    tables: evaluationTables(evaluation),
    command: commandOf(['evaluate', ...files, ...evaluationArguments(design)]),
  };
}
