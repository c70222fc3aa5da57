import { UserError, notice } from '../../notice.ts';
import { DEFAULT_EXCLUSIONS, SEED, type Exclusions } from '../../options/common.ts';
import { resolveSettings, type Setting, type SettingValue, type Settings } from '../../options/settings.ts';
import type { MethodChoice, TrainingOptions } from '../attribution/train.ts';
import { DEFAULT_METHOD, findMethod } from '../methods/registry.ts';
import { findPreset, type Preset } from './presets.ts';

export type Split = 'works' | 'leave-one-out' | 'random' | 'test';
/** What is scored as one text. `auto` cuts only long documents, and only in folds; a number is words. */
export type Unit = 'auto' | 'whole' | 'sentence' | number;
export type Extra = 'random' | 'lengths' | 'learning' | 'reliability';

/** A method with every setting filled in. */
export interface Contender {
  method: string;
  settings: Settings;
}

/** An evaluation as it is asked for. Numbers may be strings, as a command line gives them. */
export interface Request extends TrainingOptions {
  /** Sets the methods, and whatever else is not given, as a publication did. */
  preset?: string;
  split?: string;
  folds?: SettingValue;
  passage?: SettingValue;
  /** The most texts to score for each author; 0 is all. */
  sample?: SettingValue;
  seed?: SettingValue;
  compare?: MethodChoice[];
  sweep?: { setting: string; values: SettingValue[] };
  extras?: Extra[];
}

/** A request, checked and complete. */
export interface Design {
  preset: string | null;
  split: Split;
  folds: number;
  passage: Unit;
  sample: number;
  seed: number;
  /** What the audit keeps out of training. A preset trains on everything, as its publication did. */
  exclusions: Exclusions;
  /** The first is the method under study, and the rest are compared with it. */
  contenders: Contender[];
  sweep: { setting: string; values: SettingValue[] } | null;
  extras: Extra[];
}

const MOST_SWEEP_VALUES = 50;
const NO_EXCLUSIONS = { exactCopies: false, twoAuthors: false, boilerplate: false, ownNames: false };

const NUMBERS = {
  folds: { kind: 'integer', label: notice('Folds'), initial: 5, min: 2, max: 100 },
  passage: { kind: 'integer', label: notice('Words in a passage'), initial: 500, min: 1, max: 1_000_000 },
  sample: { kind: 'integer', label: notice('Texts for each author'), initial: 0, min: 0, max: 1_000_000 },
  ...SEED,
} satisfies Record<string, Setting>;

export function toDesign(request: Request, hasTest: boolean): Design {
  const preset = request.preset ? findPreset(request.preset) : null;
  if (preset) checkOverrides(preset, request);
  const defaults: Request = (hasTest ? null : preset?.withoutTest) ?? {};
  const number = (name: keyof typeof NUMBERS): number => {
    const given = request[name] ?? defaults[name] ?? NUMBERS[name].initial;
    return resolveSettings({ [name]: NUMBERS[name] }, { [name]: given })[name] as number;
  };
  const unit = request.passage ?? defaults.passage ?? 'auto';
  const contenders = (preset?.contenders ?? [request, ...(request.compare ?? [])]).map((choice, i) =>
    toContender(preset ? withSettings(choice, request.settings, i === 0) : choice),
  );
  return {
    preset: preset?.id ?? null,
    split: splitOf(request.split ?? defaults.split, hasTest),
    folds: number('folds'),
    passage: unit === 'auto' || unit === 'whole' || unit === 'sentence' ? unit : number('passage'),
    sample: number('sample'),
    seed: number('seed'),
    exclusions: { ...(preset ? NO_EXCLUSIONS : DEFAULT_EXCLUSIONS), ...request.exclusions },
    contenders,
    sweep: request.sweep ? checkSweep(contenders[0], request.sweep) : null,
    extras: request.extras ?? [],
  };
}

export function withSetting({ method, settings }: Contender, name: string, value: SettingValue): Contender {
  return toContender({ method, settings: { ...settings, [name]: value } });
}

function toContender({ method = DEFAULT_METHOD, settings }: MethodChoice): Contender {
  return { method, settings: resolveSettings(findMethod(method).settings, settings) };
}

function checkOverrides({ contenders }: Preset, { method, compare, settings = {} }: Request): void {
  if (method || compare?.length)
    throw new UserError('A preset chooses its own methods. Leave out either the preset or the methods.');
  const name = Object.keys(settings).find(
    (given) => new Set(contenders.flatMap((contender) => contender.settings?.[given] ?? [])).size > 1,
  );
  if (name) throw new UserError('The preset’s tables vary “{{name}}”, so it cannot be set.', { name });
}

/** The user's settings go to each of a preset's methods that has them. The first must have them all. */
function withSettings(choice: MethodChoice, given: Settings = {}, isFirst: boolean): MethodChoice {
  const declared = findMethod(choice.method!).settings;
  const own = Object.entries(given).filter(([name]) => isFirst || Object.hasOwn(declared, name));
  return { ...choice, settings: { ...choice.settings, ...Object.fromEntries(own) } };
}

function splitOf(given: string | undefined, hasTest: boolean): Split {
  const split = given ?? (hasTest ? 'test' : 'works');
  if (split !== 'works' && split !== 'leave-one-out' && split !== 'random' && split !== 'test')
    throw new UserError('There is no split “{{split}}”. Choose works, leave-one-out or random.', { split });
  if (hasTest && split !== 'test')
    throw new UserError('A test corpus takes the place of the split “{{split}}”. Give only one.', { split });
  if (!hasTest && split === 'test') throw new UserError('Add the files of the test corpus first.');
  return split;
}

function checkSweep(first: Contender, { setting, values }: NonNullable<Request['sweep']>): Design['sweep'] {
  const checked = new Set(values.map((value) => withSetting(first, setting, value).settings[setting]));
  if (checked.size >= 2 && checked.size <= MOST_SWEEP_VALUES) return { setting, values: [...checked] };
  throw new UserError('A sweep needs from 2 to {{most}} different values of “{{setting}}”.', {
    setting,
    most: MOST_SWEEP_VALUES,
  });
}
