import type { MethodChoice } from '../../../engine/attribution/train.ts';
import type { Extra, Request } from '../../../engine/evaluation/request.ts';
import { METHODS } from '../../../engine/methods/registry.ts';
import { toExclusions, LEAVE_OUT } from '../../../options/common.ts';
import type { CorpusFlags } from '../../flags/corpus.ts';
import { splitPair, toSettings, readSettings } from '../../flags/settings.ts';

export interface EvaluateFlags
  extends
    CorpusFlags,
    Pick<Request, 'method' | 'preset' | 'split' | 'folds' | 'passage' | 'sample' | 'seed'> {
  set?: string[];
  compare?: string[];
  sweep?: string;
  leaveOut?: string;
  test?: string[];
  besideRandom?: boolean;
  byLength?: boolean;
  learningCurve?: boolean;
  reliability?: boolean;
  json?: boolean;
  format?: 'text' | 'csv' | 'markdown' | 'latex';
  table?: string;
}

export function toRequest(flags: EvaluateFlags): Request {
  const { method, preset, split, folds, passage, sample, seed, table } = flags;
  const extras = {
    random: flags.besideRandom || table === 'splits',
    lengths: flags.byLength || table === 'lengths',
    learning: flags.learningCurve || table === 'learning',
    reliability: flags.reliability || table === 'reliability' || table === 'verdicts',
  };
  const [setting, values] = flags.sweep ? splitPair(flags.sweep) : [];
  return {
    method,
    preset,
    split,
    folds,
    passage,
    sample,
    seed,
    settings: toSettings(flags.set),
    exclusions:
      flags.leaveOut === undefined
        ? {}
        : toExclusions(readSettings<{ leaveOut: string }>(flags, LEAVE_OUT).leaveOut!),
    compare: flags.compare?.flatMap(toChoices),
    sweep: setting && values !== undefined ? { setting, values: values.split(',') } : undefined,
    extras: (Object.keys(extras) as Extra[]).filter((extra) => extras[extra]),
  };
}

/** The arguments that name the corpora and say how to read them. */
export function fileArguments(paths: string[], flags: EvaluateFlags): string[] {
  const { labels, encoding, textColumn, authorColumn, workColumn, test } = flags;
  const reading = {
    labels,
    encoding,
    'text-column': textColumn,
    'author-column': authorColumn,
    'work-column': workColumn,
    test,
  };
  return [
    ...paths,
    ...Object.entries(reading).flatMap(([name, value]) => (value ? [`--${name}`, value].flat() : [])),
  ];
}

/** A list of methods, each with any settings after colons. A setting's own commas stay, unless a method follows. */
function toChoices(text: string): MethodChoice[] {
  const beforeMethod = new RegExp(`,(?=(?:${METHODS.map(({ id }) => id).join('|')})(?:[,:]|$))`);
  return text.split(beforeMethod).map((choice) => {
    const [method, ...pairs] = choice.split(/:(?=\w+=)/);
    return { method, settings: toSettings(pairs) };
  });
}
