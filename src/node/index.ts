/** What `import … from 'lekhok'` gives in Node: the library, with paths and worker threads. */
import * as library from '../index.ts';
import type { CorpusFile, LabelledCorpus, ReadingOptions, Run } from '../index.ts';
import { inputFiles } from './input-files.ts';
import { THREADS } from './threads.ts';

export * from '../index.ts';

/** Reads and labels files, folders and archives. A file that cannot be read is among the problems. */
export async function readCorpus(
  files: string | readonly (string | CorpusFile)[],
  options?: ReadingOptions,
  run?: Run,
): Promise<LabelledCorpus> {
  const all = [files].flat();
  const paths = all.filter((file) => typeof file === 'string');
  const others = all.filter((file) => typeof file !== 'string');
  return library.readCorpus([...inputFiles(paths), ...others], options, run);
}

/** A run whose jobs share their work among the processor's cores. */
export function createRun(given: Partial<Run> = {}): Run {
  return library.createRun({ pool: THREADS, ...given });
}
