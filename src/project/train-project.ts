import { expectTraining, trainModel, trainPrepared } from '../engine/attribution/train.ts';
import { excerpts } from '../engine/corpus/excerpts.ts';
import { layerOf } from '../engine/corpus/layers.ts';
import { PreparedCorpus } from '../engine/corpus/prepare.ts';
import { sizeOf } from '../engine/corpus/training-set.ts';
import { QUICK_METHOD, findMethod } from '../engine/methods/registry.ts';
import { sum } from '../engine/numeric/arrays.ts';
import type { Run } from '../engine/numeric/run.ts';
import type { Settings } from '../options/settings.ts';
import { loadCatalogue, loadTrainingDocuments } from './corpus.ts';
import { saveModel } from './models.ts';
import { prepareProject, type PreparedProject } from './prepared.ts';
import { TokenCache, type SentTokens } from './token-cache.ts';
import { reportAudit, type AuditReport } from './views/auditor.ts';

export interface TrainingJob {
  projectId: string;
  method: string;
  settings: Settings;
  /** Whether the page has nothing up to date to answer with meanwhile. */
  needsQuick: boolean;
  /** What was tokenised when files were added. */
  tokens?: SentTokens[];
}

/** Word that the quick model is stored, or the audit of a revision. */
export type TrainingEvent = 'quick' | { revision: string; audit: AuditReport };

/** Under this many tokens, full training is over before anyone has pasted a text. */
const WORTH_A_QUICK_MODEL = 40_000;
/** The quick model reads a tenth of the corpus, within these bounds, so that it hardly delays the full one. */
const QUICK_TOKENS = { least: 60_000, most: 600_000 };

/** Trains on the stored corpus and stores the model. The audit comes with it, as both need the same screening. */
export async function trainProject(
  { projectId, method, settings, needsQuick, tokens }: TrainingJob,
  run: Run,
  report: (event: TrainingEvent) => void,
): Promise<void> {
  const catalogue = await loadCatalogue(projectId);
  const { revision } = catalogue;
  const corpus = await prepareProject(projectId, catalogue, new TokenCache(catalogue.asTyped, tokens));
  if (needsQuick && method !== QUICK_METHOD)
    await saveQuickModel(projectId, revision, corpus).then(() => report('quick'));
  expectTraining(findMethod(method), sum(catalogue.documents.map(({ words }) => words)), run);
  report({ revision, audit: reportAudit(corpus) });
  const model = layerOf(settings.unit)
    ? await trainModel(await loadTrainingDocuments(projectId), { method, settings }, run)
    : await trainPrepared(corpus, { method, settings }, run);
  run.pool.close?.();
  await saveModel(projectId, revision, model);
}

async function saveQuickModel(projectId: string, revision: string, corpus: PreparedProject): Promise<void> {
  const labelled = corpus.documents.filter(({ author }) => author !== null);
  const length = sizeOf(labelled);
  if (length < WORTH_A_QUICK_MODEL) return;
  const read = Math.min(Math.max(length / 10, QUICK_TOKENS.least), QUICK_TOKENS.most);
  const sample = new PreparedCorpus(corpus.lexicon, excerpts(labelled, read), corpus.exclusions);
  // If the fault is the corpus's and not the excerpts', full training will name it.
  const quick = await trainPrepared(sample, {
    method: QUICK_METHOD,
    withoutProfiles: true,
    withoutSubjects: true,
    shareOfTrials: 1 / 3,
  }).catch(() => null);
  if (quick) await saveModel(projectId, revision, quick, true);
}
