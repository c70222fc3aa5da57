/** What `import … from 'lekhok'` gives: what docs/library.md lists, with paths and worker threads. */
import {
  readCorpus as readFiles,
  type CorpusFile,
  type LabelledCorpus,
  type ReadingOptions,
  type Run,
} from '../index.ts';
import { inputFiles } from './input-files.ts';

export type * from '../index.ts';
export {
  Attributor,
  Explorer,
  METHODS,
  UserError,
  attribute,
  attributeEach,
  audit,
  cluster,
  concordance,
  countTable,
  decodeModel,
  describeTables,
  distances,
  encodeModel,
  evaluate,
  evaluationTables,
  evaluationWarnings,
  featureTable,
  group,
  hands,
  heatMap,
  inEnglish,
  keywords,
  nameVerdict,
  network,
  otherHandsOf,
  overallRanking,
  project,
  scatter,
  secondHandOf,
  textMeasures,
  timeline,
  toPanSet,
  trainModel,
  verify,
  verifyClaims,
  verifyPan,
  wordCaseNote,
  wordDoubt,
  wordReasons,
} from '../index.ts';
export { createThreadedRun as createRun } from './threads.ts';

/** Reads and labels files, folders and archives. A file that cannot be read is among the problems. */
export async function readCorpus(
  files: string | readonly (string | CorpusFile)[],
  options?: ReadingOptions,
  run?: Run,
): Promise<LabelledCorpus> {
  const all = [files].flat();
  const paths = all.filter((file) => typeof file === 'string');
  const others = all.filter((file) => typeof file !== 'string');
  return readFiles([...inputFiles(paths), ...others], options, run);
}
