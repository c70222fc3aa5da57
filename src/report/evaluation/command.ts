import { EXTRAS } from '../../engine/evaluation/analyses/index.ts';
import { changedPairs, designOf, settingsUnder, type Design } from '../../engine/evaluation/design.ts';
import { findPreset } from '../../engine/papers/presets.ts';
import { AS_TYPED, toLeaveOut } from '../../options/common.ts';
import { argumentsOf } from '../command.ts';

/** The arguments of `lekhok evaluate`, after its files, that give this design again. */
export function evaluationArguments(design: Design): string[] {
  const { estimators, split, sweep, extras } = design;
  const preset = findPreset(design.preset);
  const usual = designOf([], {}, preset);
  const [first, ...others] = estimators;
  const leaveOut = toLeaveOut(design.exclusions);
  const flag = (name: string, values: string[]): string[] => values.flatMap((value) => [`--${name}`, value]);
  return [
    ...(preset ? ['--preset', preset.id] : ['--method', first.method]),
    ...flag('set', changedPairs(first, preset && usual.estimators[0].settings)),
    ...flag('compare', preset ? [] : others.map((other) => [other.method, ...changedPairs(other)].join(':'))),
    ...argumentsOf(settingsUnder(preset, split === 'test' || split === 'field' ? split : undefined), design),
    ...flag('leave-out', leaveOut === toLeaveOut(usual.exclusions) ? [] : [leaveOut]),
    ...argumentsOf(AS_TYPED, { asTyped: design.asTyped }),
    ...flag('sweep', sweep ? [`${sweep.setting}=${sweep.values.join(',')}`] : []),
    ...EXTRAS.filter(({ id }) => extras.includes(id)).map((extra) => `--${extra.flag}`),
  ];
}
