import { group, sum } from 'd3-array';
import type { Document } from '../../engine/corpus/document.ts';
import type { MethodInfo } from '../../engine/methods/method.ts';
import { DEFAULT_METHOD, METHODS, QUICK_METHOD, createRun, trainModel, type Pool } from '../../index.ts';
import type { Settings } from '../../options/settings.ts';
import { loadTrainingDocuments } from '../../project/corpus.ts';
import { saveModel } from '../../project/models.ts';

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
    // If the fault is the corpus's and not the excerpts', full training will name it.
    const quick = await trainModel(excerpts(documents), { method: QUICK_METHOD, exclusions }).catch(
      () => null,
    );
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

/** An equal amount of each author: documents spread evenly over theirs, and the middle of long ones. */
function excerpts(documents: Document[]): Document[] {
  const byAuthor = [...group(documents, ({ author }) => author).values()];
  const { least, most } = QUICK_CHARACTERS;
  const allowance = Math.min(Math.max(lengthOf(documents) / 10, least), most) / byAuthor.length;
  return byAuthor.flatMap((own) => {
    const step = Math.max(1, Math.floor(Math.min(lengthOf(own) / allowance, own.length / 10)));
    const picked = own.filter((_, i) => i % step === 0);
    const share = Math.min(1, allowance / lengthOf(picked));
    return picked.map((document) => {
      const margin = Math.floor((document.text.length * (1 - share)) / 2);
      return { ...document, text: document.text.slice(margin, document.text.length - margin) };
    });
  });
}

function lengthOf(documents: Document[]): number {
  return sum(documents.map(({ text }) => text.length));
}
