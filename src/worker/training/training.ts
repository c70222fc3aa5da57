import type { MethodInfo } from '../../engine/methods/method.ts';
import { DEFAULT_METHOD, METHODS, QUICK_METHOD, createRun, trainModel, type Pool } from '../../index.ts';
import type { Settings } from '../../options/settings.ts';
import { loadTrainingDocuments } from '../../project/corpus.ts';
import { saveModel } from '../../project/models.ts';
import { excerpts, lengthOf } from './excerpts.ts';

export interface TrainingJob {
  projectId: string;
  method: string;
  settings: Settings;
  /** Whether the page has nothing up to date to answer with meanwhile. */
  needsQuick: boolean;
}

/** The share done, or word that the quick model is stored. */
export type TrainingEvent = number | 'quick';

/** Under this many characters, full training is over before anyone has pasted a text. */
const WORTH_A_QUICK_MODEL = 200_000;
/** The quick model reads a tenth of the corpus, within these bounds, so that it hardly delays the full one. */
const QUICK_CHARACTERS = { least: 600_000, most: 3_000_000 };

export function describeMethods(): { methods: MethodInfo[]; defaultMethod: string } {
  const methods = METHODS.map(({ id, name, summary, scale, settings }) => ({
    id,
    name,
    summary,
    scale,
    settings,
  }));
  return { methods, defaultMethod: DEFAULT_METHOD };
}

/** Trains on the stored corpus and stores the model. */
export async function trainProject(
  { projectId, method, settings, needsQuick }: TrainingJob,
  pool: Pool,
  report: (event: TrainingEvent) => void,
): Promise<void> {
  const { revision, exclusions, documents } = await loadTrainingDocuments(projectId);
  if (needsQuick && method !== QUICK_METHOD && lengthOf(documents) > WORTH_A_QUICK_MODEL) {
    const { least, most } = QUICK_CHARACTERS;
    const characters = Math.min(Math.max(lengthOf(documents) / 10, least), most);
    // If the fault is the corpus's and not the excerpts', full training will name it.
    const quick = await trainModel(excerpts(documents, characters), {
      method: QUICK_METHOD,
      exclusions,
    }).catch(() => null);
    if (quick) await saveModel(projectId, revision, quick, true);
    report('quick');
  }
  let percent = 0;
  const progress = (share: number): void => {
    if (Math.floor(100 * share) > percent) report((percent = Math.floor(100 * share)) / 100);
  };
  const choice = { method, settings, exclusions };
  const model = await trainModel(documents, choice, createRun({ pool, progress }));
  await saveModel(projectId, revision, model);
}
