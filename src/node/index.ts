/** What `import … from 'lekhok'` gives in Node: the library, with paths and worker threads. */
import {
  readCorpus as readFiles,
  type CorpusFile,
  type LabelledCorpus,
  type ReadingOptions,
  type Run,
} from '../index.ts';
import { inputFiles } from './input-files.ts';

export * from '../index.ts';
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
