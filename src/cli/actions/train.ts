import { trainModel } from '../../engine/attribution/train.ts';
import { DEFAULT_METHOD, findMethod } from '../../engine/methods/registry.ts';
import { inEnglish, type Notice } from '../../notice.ts';
import { toExclusions, DEFAULT_SEED, SEED, LEAVE_OUT } from '../../options/common.ts';
import { resolveSettings } from '../../options/settings.ts';
import { loadCorpus } from '../files/load-corpus.ts';
import { checkModelTarget, writeModel } from '../files/model-files.ts';
import type { CorpusFlags } from '../flags/corpus.ts';
import { toSettings, readSettings } from '../flags/settings.ts';
import { withRun } from '../run.ts';
import { printJson, printLine, warn } from '../terminal.ts';

export interface TrainFlags extends CorpusFlags {
  out: string;
  method?: string;
  set?: string[];
  leaveOut?: string;
  seed?: string;
  json?: boolean;
}

export async function train(paths: string[], flags: TrainFlags): Promise<void> {
  // A wrong flag is reported before any file is read.
  const { id: method, settings: declared } = findMethod(flags.method ?? DEFAULT_METHOD);
  const settings = resolveSettings(declared, toSettings(flags.set));
  const { seed = DEFAULT_SEED, leaveOut } = readSettings<{ seed: number; leaveOut: string }>(flags, {
    ...SEED,
    ...LEAVE_OUT,
  });
  const exclusions = leaveOut ? toExclusions(leaveOut) : {};
  checkModelTarget(flags.out);

  const documents = await loadCorpus(paths, flags);
  const notify = (notice: Notice): void => warn(`${inEnglish(notice)} \`lekhok inspect\` lists them.`);
  const model = await withRun('Training', seed, (run) =>
    trainModel({ documents, exclusions }, { method, settings }, { ...run, notify }),
  );
  writeModel(flags.out, model);
  if (flags.json) printJson({ file: flags.out, method, settings, seed, authors: model.authors });
  else printLine(`Wrote ${flags.out}: ${method}, ${model.authors.length} authors.`);
}
