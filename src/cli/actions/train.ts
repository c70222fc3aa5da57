import { DEFAULT_METHOD, findMethod } from '../../engine/methods/registry.ts';
import { SEED_SETTING, resolveSettings } from '../../options/settings.ts';
import { fitModel, prepareTraining } from '../../engine/attribution/train.ts';
import { inEnglish } from '../../notice.ts';
import type { CorpusFlags } from '../flags/corpus.ts';
import { toExclusions } from '../flags/exclusions.ts';
import { loadCorpus } from '../files/load-corpus.ts';
import { checkModelTarget, writeModel } from '../files/model-files.ts';
import { withRun } from '../run.ts';
import { toSettings } from '../flags/settings.ts';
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
  const seed = resolveSettings({ seed: SEED_SETTING }, { seed: flags.seed ?? SEED_SETTING.initial })
    .seed as number;
  const choice = { method, settings, exclusions: toExclusions(flags.leaveOut) };
  checkModelTarget(flags.out);

  const documents = await loadCorpus(paths, flags);
  const { set, notices } = await withRun('Reading', seed, (run) => prepareTraining(documents, choice, run));
  for (const notice of notices) warn(`${inEnglish(notice)} \`lekhok inspect\` lists them.`);
  const model = await withRun('Training', seed, (run) => fitModel(set, choice, run));
  writeModel(flags.out, model);
  if (flags.json) printJson({ file: flags.out, method, settings, seed, authors: model.authors });
  else printLine(`Wrote ${flags.out}: ${method}, ${model.authors.length} authors.`);
}
