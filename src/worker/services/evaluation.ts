import {
  explainRanking,
  EXTRAS,
  PRESETS,
  Review,
  UserError,
  createRun,
  evaluate,
  predictionsTable,
  weightsTable,
  type Attribution,
  type Corpus,
  type Design,
  type Document,
  type Evaluation,
  type EvaluationOptions,
  type Evidence,
  type Notice,
  type Prediction,
} from '../../index.ts';
import { toJsonLines } from '../../io/export-corpus.ts';
import { readSavedEvaluation } from '../../io/files/saved-evaluation.ts';
import { loadCatalogue, loadDocuments } from '../../project/corpus.ts';
import { reportOf, type Report } from '../../report/evaluation/report.ts';
import { writeTable } from '../../report/table-writers.ts';
import type { TableFormat } from '../../report/table.ts';
import { dropUnused, loadTestCorpus, readTestCorpus, testCorpusFile } from '../evaluate/test-corpus.ts';
import { throttle } from '../expose.ts';
import { openingOf } from '../opening.ts';
import { createBrowserPool } from '../pool/browser-pool.ts';

/** The texts that an evaluation ran on. */
export type EvaluationSource = Report['source'] & { projectId: string };

/** What the form offers. `fields` are the corpus's. */
export interface Offer {
  presets: Omit<(typeof PRESETS)[number], 'analyses' | 'tables'>[];
  extras: typeof EXTRAS;
  fields: string[];
}

export interface ReviewedText {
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
  readTestCorpus,
  testCorpusFile,
  dropUnused,
  open: (stored: unknown): Report => reportOf(readSavedEvaluation(stored)),

  async offer(projectId: string): Promise<Offer> {
    const { documents } = await loadCatalogue(projectId);
    return {
      presets: PRESETS.map((preset) => ({ ...preset, analyses: undefined, tables: undefined })),
      extras: EXTRAS,
      fields: [...new Set(documents.flatMap(({ fields }) => Object.keys(fields ?? {})))],
    };
  },

  async evaluate(
    source: EvaluationSource,
    options: EvaluationOptions,
    onProgress: (share: number) => void,
    onPartial: (report: Report) => void,
  ): Promise<Report> {
    const { revision, testId } = source;
    const report = (evaluation: Evaluation, next?: Notice): Report => ({
      ...reportOf({ source: { revision, testId }, isComplete: !next, evaluation }),
      next,
    });
    const partial = (evaluation: Evaluation, next: Notice): void => onPartial(report(evaluation, next));
    try {
      const { corpus, test } = await loadTexts(source);
      const run = { ...createRun({ pool, progress: throttle(onProgress) }), partial };
      return report(await evaluate(corpus, { ...options, test }, run));
    } finally {
      pool.close();
    }
  },

  async openings(
    source: EvaluationSource,
    design: Design,
    texts: Prediction[],
  ): Promise<{ work: string; opening: string }[]> {
    const review = await reviewOf(source, design);
    const { documents } = review.validator.dataset;
    return texts.map((text) => ({
      work: documents[text.document].work,
      opening: openingOf(review.textOf(text)),
    }));
  },

  async judge(
    source: EvaluationSource,
    design: Design,
    prediction: Prediction,
    truth: string,
  ): Promise<ReviewedText> {
    const review = await reviewOf(source, design);
    const text = review.textOf(prediction);
    const attributor = await review.attributorOf(prediction, createRun({ pool }));
    const attribution = attributor.attribute(text);
    const [first, runnerUp] = attribution.ranking.map(({ author }) => author);
    const second = truth !== first && attributor.model.authors.includes(truth) ? truth : runnerUp;
    const explained = explainRanking(attributor, text, attribution.ranking, { for: first, against: second });
    return { text, attribution, first, second, evidence: explained?.evidence ?? null };
  },

  /** The tables that are too long to show. */
  textsFile: (evaluation: Evaluation, format: TableFormat): string =>
    writeTable(predictionsTable(evaluation), format),

  async weightsFile(source: EvaluationSource, design: Design, format: TableFormat): Promise<string> {
    return writeTable(await weightsTable((await reviewOf(source, design)).validator.dataset.set), format);
  },

  /** One of the files that a report's command reads. */
  async jsonLines(source: EvaluationSource, part: 'documents' | 'test'): Promise<Blob> {
    const { corpus, test = [] } = await loadTexts(source);
    return toJsonLines(part === 'test' ? test : corpus.documents);
  },
};

async function loadTexts({
  projectId,
  revision,
  testId,
}: EvaluationSource): Promise<{ corpus: Corpus; test?: Document[] }> {
  const corpus = await loadDocuments(projectId);
  const test = testId === undefined ? undefined : await loadTestCorpus(projectId, testId);
  if (corpus.revision !== revision || (testId !== undefined && !test))
    throw new UserError('The texts have changed since this run. Evaluate again to open or save them.');
  return { corpus, test };
}

async function reviewOf(source: EvaluationSource, design: Design): Promise<Review> {
  const key = JSON.stringify([source, design]);
  if (reviewed?.key !== key) {
    const { corpus, test } = await loadTexts(source);
    reviewed = { key, review: await Review.of(corpus, test, design, createRun({ pool })) };
  }
  return reviewed.review;
}
