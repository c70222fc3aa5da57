import type { Command } from 'commander';
import { DEFAULT_METHOD, findMethod, trainModel } from '../../index.ts';
import { inEnglish, type Notice } from '../../notice.ts';
import { DEFAULT_SEED, LEAVE_OUT, SEED } from '../../options/common.ts';
import { resolveSettings } from '../../options/settings.ts';
import { MODEL_REVEALS } from '../../report/model-reveals.ts';
import { loadCorpus } from '../files/load-corpus.ts';
import { openModelOutput } from '../files/model-files.ts';
import { exclusionsOf, withCorpusOptions, withTypingOption } from '../flags/corpus.ts';
import { methodSettingsOf, withMethodOptions, type MethodFlags } from '../flags/method.ts';
import { addOtherWriters, withOtherWritersOption, type OtherWritersFlags } from '../flags/other-writers.ts';
import { readSettings, withSettings } from '../flags/settings.ts';
import { withRun } from '../run.ts';
import { printJson, printLine, warn } from '../terminal.ts';

interface TrainFlags extends OtherWritersFlags, MethodFlags {
  out: string;
  json?: boolean;
}

export default function register(program: Command): void {
  const command = program
    .command('train')
    .description('train a model, and write the file that the page imports and exports')
    .argument('<corpus...>', 'files, folders and archives of texts with known authors')
    .requiredOption('--out <model>', 'the model file to write')
    .option('--json', 'print one JSON value');
  withTypingOption(withOtherWritersOption(command));
  withCorpusOptions(withMethodOptions(withSettings(command, { ...LEAVE_OUT, ...SEED }))).action(train);
}

async function train(paths: string[], flags: TrainFlags): Promise<void> {
  // A wrong flag is reported before any file is read.
  const { id: method, settings: declared } = findMethod(flags.method ?? DEFAULT_METHOD);
  const settings = resolveSettings(declared, methodSettingsOf(flags));
  const { seed = DEFAULT_SEED } = readSettings(flags, SEED);
  const exclusions = exclusionsOf(flags);
  const write = openModelOutput(flags.out);

  const notify = (notice: Notice): void => warn(`${inEnglish(notice)} \`lekhok inspect\` lists them.`);
  const model = await withRun('Training', seed, async (run) => {
    // Read here, and not awaited below, so that the texts are freed once they are tokens.
    const documents = await addOtherWriters(await loadCorpus(paths, flags), flags);
    return trainModel(
      { documents, exclusions, asTyped: flags.asTyped },
      { method, settings },
      { ...run, notify },
    );
  });
  write(model);
  const reveals = inEnglish(MODEL_REVEALS);
  if (flags.json)
    return printJson({ file: flags.out, method, settings, seed, authors: model.authors, reveals });
  const others = model.otherWriters > 0 ? ` and ${model.otherWriters} other writers` : '';
  printLine(`Wrote ${flags.out}: ${method}, ${model.authors.length} authors${others}.`);
  printLine(reveals);
}
