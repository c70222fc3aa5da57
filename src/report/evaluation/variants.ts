import { designOf, settingsUnder, type Design, type EstimatorSpec } from '../../engine/evaluation/design.ts';
import { findMethod } from '../../engine/methods/registry.ts';
import { findPreset } from '../../engine/papers/presets.ts';
import { changesOf, type Change, type Variant } from '../changes.ts';

export function variantOf({ method, settings }: EstimatorSpec): Variant {
  const { name, settings: declared } = findMethod(method);
  return { name, changes: changesOf(declared, settings) };
}

/** The method under study. A publication's name never stands alone over settings that are not its own. */
export function titleOf(design: Design): Variant {
  const [first] = design.estimators;
  const preset = findPreset(design.preset);
  if (!preset) return variantOf(first);
  const usual = designOf([], {}, preset).estimators[0].settings;
  const { passage, sample, target } = settingsUnder(preset);
  return {
    name: preset.name,
    changes: [
      ...changesOf(findMethod(first.method).settings, first.settings, usual),
      ...changesOf({ passage, sample, target }, design),
    ],
  };
}

/** How the texts were chosen and dealt, where neither the title nor the split says it. */
export function designChanges(design: Design): Change[] {
  const { folds, passage, sample, seed } = settingsUnder(findPreset(design.preset));
  return changesOf(design.preset ? { folds, seed } : { folds, passage, sample, seed }, design);
}
