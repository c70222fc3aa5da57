import { Option, type Command } from 'commander';
import { EXTRAS, METHODS, type EvaluationOptions, type MethodChoice } from '../../index.ts';
import { inEnglish } from '../../notice.ts';
import { LEAVE_OUT } from '../../options/common.ts';
import { EVALUATION } from '../../options/evaluation.ts';
import { STYLE_ONLY } from '../../options/features.ts';
import type { Settings } from '../../options/settings.ts';
import { exclusionsOf } from './corpus.ts';
import { methodSettingsOf, type MethodFlags } from './method.ts';
import { readSettings, splitPair, toSettings, withSettings } from './settings.ts';

export interface EvaluationFlags extends MethodFlags {
  preset?: string;
  compare?: string[];
  sweep?: string;
  table?: string;
}

const SWITCHES = EXTRAS.map((extra) => ({
  ...extra,
  option: new Option(`--${extra.flag}`, `${inEnglish(extra.name)}.`),
}));

/** Adds the flags of the declared settings, and one for each further analysis. */
export function withEvaluationSettings(command: Command): Command {
  withSettings(command, { ...EVALUATION, ...LEAVE_OUT }).optionsGroup('More results:');
  for (const { option } of SWITCHES) command.addOption(option);
  return command;
}

export function evaluationOptionsOf(flags: EvaluationFlags): EvaluationOptions {
  const [setting, values] = flags.sweep ? splitPair(flags.sweep) : [];
  // Naming a table asks for the analysis that fills it.
  const asked = SWITCHES.filter(
    ({ option, tables }) => option.attributeName() in flags || tables.includes(flags.table!),
  );
  return {
    ...readSettings(flags, EVALUATION),
    method: flags.method,
    preset: flags.preset,
    settings: methodSettingsOf(flags),
    exclusions: exclusionsOf(flags),
    compare: flags.compare?.flatMap((text) => toChoices(text, readSettings(flags, STYLE_ONLY))),
    sweep: setting && values !== undefined ? { setting, values: values.split(',') } : undefined,
    extras: asked.map(({ id }) => id),
  };
}

/** A list of methods, each with any settings after colons. A setting's own commas stay, unless a method follows. */
function toChoices(text: string, shared: Settings): MethodChoice[] {
  const beforeMethod = new RegExp(`,(?=(?:${METHODS.map(({ id }) => id).join('|')})(?:[,:]|$))`);
  return text.split(beforeMethod).map((choice) => {
    const [method, ...pairs] = choice.split(/:(?=\w+=)/);
    return { method, settings: { ...shared, ...toSettings(pairs) } };
  });
}
