import type { Attribution, Evidence } from '../../engine/attribution/model.ts';
import { wordWeights } from '../../engine/evaluation/author-vectors.ts';
import { describeDesign } from '../../engine/evaluation/description.ts';
import { evaluate } from '../../engine/evaluation/evaluate.ts';
import type { Evaluation, Trial } from '../../engine/evaluation/evaluation.ts';
import type { Corpora } from '../../engine/evaluation/material.ts';
import { PRESETS } from '../../engine/evaluation/presets.ts';
import type { Design, Request } from '../../engine/evaluation/request.ts';
import type { ResultTable } from '../../report/evaluation/columns.ts';
import { Review } from '../../engine/evaluation/review.ts';
import { tablesOf, textsTable } from '../../report/evaluation/tables.ts';
import { findMethod } from '../../engine/methods/registry.ts';
import { createRun } from '../../engine/numeric/run.ts';
import { UserError, type Notice } from '../../notice.ts';
import { loadDocuments } from '../../project/corpus.ts';
import { commandOf } from '../../report/command.ts';
import { argumentsOf } from '../../engine/evaluation/command.ts';
import { weightsTable } from '../../report/evaluation/preset-tables.ts';
import { writeTable } from '../../report/table-writers.ts';
import type { TableFormat } from '../../report/table.ts';
import { throttle } from '../expose.ts';
import { openingOf } from '../opening.ts';
import { createBrowserPool } from '../pool/browser-pool.ts';
import { addTestCorpus, loadTestCorpus } from '../evaluate/test-corpus.ts';

/** The texts that an evaluation ran on. */
export interface Source {
  projectId: string;
  revision: string;
  testId?: string;
}

/** An evaluation with all that the page shows of it. */
export interface Report {
  title: Notice;
  source: Omit<Source, 'projectId'>;
  evaluation: Evaluation;
  description: Notice[];
  tables: ResultTable[];
  command: string;
  /** The part that is still to come, for good if the run was stopped; null once all are there. */
  next: Notice | null;
}

export interface Judgement {
  text: string;
  attribution: Attribution;
  /** The predicted author against the true one, or against the runner-up if they are the same. */
  first: string;
  second: string;
  evidence: Evidence | null;
}

const pool = createBrowserPool();
let reviewed: { key: string; review: Review } | undefined;

export default {
  presets: () => PRESETS.map(({ id, name, summary }) => ({ id, name, summary })),
  addTestCorpus,

  async evaluate(
    source: Source,
    request: Request,
    onProgress: (share: number) => void,
    onPartial: (report: Report) => void,
  ): Promise<Report> {
    const run = createRun({ pool, progress: throttle(onProgress) });
    try {
      const evaluation = await evaluate(await loadCorpora(source), request, run, (partial, next) =>
        onPartial(reportOf(source, partial, next)),
      );
      return reportOf(source, evaluation, null);
    } finally {
      pool.close();
    }
  },

  async openings(source: Source, design: Design, trials: Trial[]): Promise<string[]> {
    const review = await reviewOf(source, design);
    return trials.map((trial) => openingOf(review.textOf(trial)));
  },

  async judge(source: Source, design: Design, trial: Trial, truth: string): Promise<Judgement> {
    const review = await reviewOf(source, design);
    const text = review.textOf(trial);
    const attributor = await review.attributorOf(trial, createRun({ pool }));
    const attribution = attributor.attribute(text);
    const [first, runnerUp] = attribution.ranking.map(({ author }) => author);
    const second = truth !== first && attributor.model.authors.includes(truth) ? truth : runnerUp;
    return { text, attribution, first, second, evidence: attributor.explain(text, first, second) };
  },

  /** The tables that are too long to show. */
  async textsFile(evaluation: Evaluation, format: TableFormat): Promise<string> {
    return writeTable(textsTable(evaluation), format);
  },

  async weightsFile(source: Source, design: Design, format: TableFormat): Promise<string> {
    const { set } = (await reviewOf(source, design)).study.material;
    return writeTable(weightsTable(await wordWeights(set, createRun())), format);
  },

  /** One of the files that a report's command reads. */
  async jsonLines(source: Source, part: keyof Corpora): Promise<Blob> {
    const documents = (await loadCorpora(source))[part]!;
    return new Blob(documents.map(({ author, work, text }) => `${JSON.stringify({ author, work, text })}\n`));
  },
};

async function loadCorpora({ projectId, revision, testId }: Source): Promise<Corpora> {
  const corpus = await loadDocuments(projectId);
  const test = testId === undefined ? undefined : await loadTestCorpus(projectId, testId);
  if (corpus.revision !== revision || (testId !== undefined && !test))
    throw new UserError('The texts have changed since this run. Evaluate again to open or save them.');
  return { documents: corpus.documents, test };
}

async function reviewOf(source: Source, design: Design): Promise<Review> {
  const key = JSON.stringify([source, design]);
  if (reviewed?.key !== key)
    reviewed = { key, review: await Review.of(await loadCorpora(source), design, createRun({ pool })) };
  return reviewed.review;
}

function reportOf({ revision, testId }: Source, evaluation: Evaluation, next: Report['next']): Report {
  const { design, method } = evaluation;
  return {
    title: (PRESETS.find(({ id }) => id === design.preset) ?? findMethod(method)).name,
    source: { revision, testId },
    evaluation,
    description: describeDesign(evaluation),
    tables: tablesOf(evaluation),
    command: commandOf([
      'evaluate',
      'corpus.jsonl',
      ...(testId ? ['--test', 'test.jsonl'] : []),
      ...argumentsOf(design),
    ]),
    next,
  };
}
