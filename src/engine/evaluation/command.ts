import { toLeaveOut } from '../../options/common.ts';
import type { Settings } from '../../options/settings.ts';
import { findMethod } from '../methods/registry.ts';
import { toDesign, type Contender, type Design } from './request.ts';

const EXTRA_FLAGS = {
  random: '--beside-random',
  lengths: '--by-length',
  learning: '--learning-curve',
  reliability: '--reliability',
};

/** The arguments of `lekhok evaluate`, after its files, that give this design again. */
export function argumentsOf(design: Design): string[] {
  const { preset, contenders, split, sweep } = design;
  const usual = toDesign(preset ? { preset } : {}, split === 'test');
  const [first, ...rivals] = contenders;
  const flag = (name: string, values: string[]): string[] => values.flatMap((value) => [`--${name}`, value]);
  const unusual = (['split', 'folds', 'passage', 'sample'] as const).filter(
    (name) => design[name] !== usual[name],
  );
  return [
    ...(preset
      ? ['--preset', preset, ...flag('set', differences(first.settings, usual.contenders[0].settings))]
      : ['--method', first.method, ...flag('set', changedSettings(first))]),
    ...flag(
      'compare',
      preset ? [] : rivals.map((rival) => [rival.method, ...changedSettings(rival)].join(':')),
    ),
    ...unusual.flatMap((name) => [`--${name}`, String(design[name])]),
    ...flag(
      'leave-out',
      toLeaveOut(design.exclusions) === toLeaveOut(usual.exclusions) ? [] : [toLeaveOut(design.exclusions)],
    ),
    ...flag('sweep', sweep ? [`${sweep.setting}=${sweep.values.join(',')}`] : []),
    ...design.extras.map((extra) => EXTRA_FLAGS[extra]),
    ...flag('seed', [String(design.seed)]),
  ];
}

/** As `name=value`, the settings that differ from the method's defaults. */
export function changedSettings({ method, settings }: Contender): string[] {
  const declared = Object.entries(findMethod(method).settings);
  return differences(settings, Object.fromEntries(declared.map(([name, { initial }]) => [name, initial])));
}

function differences(settings: Settings, usual: Settings): string[] {
  return Object.entries(settings).flatMap(([name, value]) =>
    value === usual[name] ? [] : `${name}=${value}`,
  );
}
