import { UserError } from '../../notice.ts';
import { DEFAULT_EXCLUSIONS, toExclusions, type Exclusions } from '../../options/common.ts';
import { EVALUATION, type EvaluationSettings } from '../../options/evaluation.ts';
import {
  initialOf,
  resolveSettings,
  type DeclaredSettings,
  type GivenSettings,
  type SettingValue,
  type Settings,
} from '../../options/settings.ts';
import type { MethodChoice, TrainingOptions } from '../attribution/train.ts';
import { toCorpus, type CorpusInput } from '../corpus/document.ts';
import { layerOf, type Layer } from '../corpus/layers.ts';
import { DEFAULT_METHOD, findMethod } from '../methods/registry.ts';
import type { Preset } from './analysis.ts';

/** A method with every setting filled in. */
export type EstimatorSpec = Required<Pick<MethodChoice, 'method' | 'settings'>>;

export interface Sweep {
  setting: string;
  values: SettingValue[];
}

export interface EvaluationOptions extends TrainingOptions, GivenSettings<EvaluationSettings> {
  /** Takes the place of folds. Its authors are spelled as in the corpus. */
  test?: CorpusInput;
  /** Sets the methods, and whatever else is not given, as a publication did. */
  preset?: string;
  compare?: MethodChoice[];
  sweep?: Sweep;
  /** The ids of further analyses. */
  extras?: string[];
}

/** The options, checked and complete. The same texts and design always give the same folds and answers. */
export interface Design extends EvaluationSettings {
  preset: string | null;
  exclusions: Exclusions;
  asTyped: boolean;
  /** The first is the one under study, and the rest are compared with it. */
  estimators: EstimatorSpec[];
  sweep: Sweep | null;
  extras: string[];
}

const MOST_SWEEP_VALUES = 50;

export function designOf(corpus: CorpusInput, options: EvaluationOptions, preset?: Preset): Design {
  const {
    test,
    preset: _,
    method,
    settings,
    exclusions,
    compare = [],
    sweep,
    extras = [],
    ...given
  } = options;
  const implied = test ? 'test' : given.foldBy ? 'field' : undefined;
  const resolved = resolveSettings(settingsUnder(preset, implied), given);
  checkSplit(resolved, implied);
  const choices = preset ? presetMethods(preset, options) : [{ method, settings }, ...compare];
  const estimators = choices.map(toEstimator);
  return {
    ...resolved,
    preset: preset?.id ?? null,
    exclusions: { ...exclusionsOf(corpus, preset), ...exclusions },
    asTyped: toCorpus(corpus).asTyped ?? false,
    estimators,
    sweep: sweep ? checkSweep(estimators[0], sweep) : null,
    extras,
  };
}

/** The settings with the defaults of a preset, and the split that a test corpus or a field implies. */
export function settingsUnder(
  preset?: Preset,
  split?: 'test' | 'field',
): DeclaredSettings<EvaluationSettings> {
  const defaults: Settings = { ...(split !== 'test' && preset?.defaults), ...(split && { split }) };
  const declared = Object.entries(EVALUATION).map(([name, setting]) => [
    name,
    { ...setting, initial: defaults[name] ?? setting.initial },
  ]);
  return Object.fromEntries(declared);
}

export function withSetting(
  { method, settings }: EstimatorSpec,
  name: string,
  value: SettingValue,
): EstimatorSpec {
  return toEstimator({ method, settings: { ...chosenSettings({ method, settings }), [name]: value } });
}

/** The methods of one run are tried on the same passages, so they all read the text, or all the same layer. */
export function layerIn({ estimators, sweep }: Design): Layer | null {
  const kinds = [
    ...estimators.map(({ settings }) => settings.unit),
    ...(sweep?.setting === 'unit' ? sweep.values : []),
  ];
  const [layer, ...others] = new Set(kinds.map(layerOf));
  if (others.length === 0) return layer;
  throw new UserError('Lemmas and tags cannot share a run with other features. Evaluate each by itself.');
}

function toEstimator({ method = DEFAULT_METHOD, settings }: MethodChoice): EstimatorSpec {
  return { method, settings: resolveSettings(findMethod(method).settings, settings) };
}

/** A publication trained on everything, so a preset leaves out only what the user has added to the usual. */
function exclusionsOf(corpus: CorpusInput, preset?: Preset): Exclusions {
  const own = { ...DEFAULT_EXCLUSIONS, ...toCorpus(corpus).exclusions };
  return preset ? { ...toExclusions('none'), ownNames: own.ownNames } : own;
}

/** The user's settings go to each of the preset's methods that has them. The first must have them all. */
function presetMethods(
  { methods }: Preset,
  { method, compare, settings = {} }: EvaluationOptions,
): MethodChoice[] {
  if (method || compare?.length)
    throw new UserError('A preset chooses its own methods. Leave out either the preset or the methods.');
  const name = Object.keys(settings).find(
    (given) => new Set(methods.flatMap((choice) => choice.settings[given] ?? [])).size > 1,
  );
  if (name) throw new UserError('The preset’s tables vary “{{name}}”, so it cannot be set.', { name });
  return methods.map((choice, i) => {
    const declared = findMethod(choice.method).settings;
    const own = Object.entries(settings).filter(([given]) => i === 0 || Object.hasOwn(declared, given));
    return { ...choice, settings: { ...choice.settings, ...Object.fromEntries(own) } };
  });
}

function checkSplit({ split, foldBy }: EvaluationSettings, implied?: 'test' | 'field'): void {
  if (implied === 'test' && (split !== 'test' || foldBy))
    throw new UserError('A test corpus takes the place of the split “{{split}}”. Give only one.', {
      split: foldBy || split,
    });
  if (implied === 'field' && split !== 'field')
    throw new UserError('Folds by a field take the place of the split “{{split}}”. Give only one.', {
      split,
    });
  if (!implied && split === 'test') throw new UserError('Add the files of the test corpus first.');
  if (!implied && split === 'field') throw new UserError('Name the field to fold by.');
}

function checkSweep(estimator: EstimatorSpec, { setting, values }: Sweep): Sweep {
  const checked = new Set(values.map((value) => withSetting(estimator, setting, value).settings[setting]));
  if (checked.size >= 2 && checked.size <= MOST_SWEEP_VALUES) return { setting, values: [...checked] };
  throw new UserError('A sweep needs from 2 to {{most}} different values of “{{setting}}”.', {
    setting,
    most: MOST_SWEEP_VALUES,
  });
}

/** As `name=value`, the settings that differ from `usual`, which are the method's defaults unless given. */
export function changedPairs(estimator: EstimatorSpec, usual?: Settings): string[] {
  return Object.entries(usual ? estimator.settings : chosenSettings(estimator)).flatMap(([name, value]) =>
    value === usual?.[name] ? [] : `${name}=${value}`,
  );
}

/** Without those at their defaults, which may then follow another setting. */
function chosenSettings({ method, settings }: EstimatorSpec): Settings {
  const declared = findMethod(method).settings;
  const isChosen = ([name, value]: [string, SettingValue]): boolean =>
    !Object.hasOwn(declared, name) || value !== initialOf(declared[name], settings);
  return Object.fromEntries(Object.entries(settings).filter(isChosen));
}
