import { notice } from '../../../notice.ts';
import type { SettingValue } from '../../../options/settings.ts';
import { findMethod } from '../../methods/registry.ts';
import type { Analysis } from '../analysis.ts';
import { withSetting } from '../design.ts';
import type { MethodResult } from '../result.ts';
import { SCORE_COLUMNS, column, scoreCells, settingCell } from '../tables.ts';

const name = notice('Sweep over one setting');

export const sweep: Analysis<(MethodResult & { value: SettingValue })[]> = {
  name,
  applies: ({ design }) => design.sweep !== null,
  cost: (design) => design.sweep!.values.length,

  async run(validator, _, run) {
    const { setting, values } = validator.design.sweep!;
    const variants = values.map((value) => withSetting(validator.design.estimators[0], setting, value));
    const done = await validator.crossValidateEach(variants, run);
    return done.map(({ result }, i) => ({ ...result, value: values[i] }));
  },

  tables(points, { design, method }) {
    const { setting } = design.sweep!;
    const columns = [column(findMethod(method).settings[setting]?.label ?? setting), ...SCORE_COLUMNS];
    const rows = points.map((point) => [settingCell(point, setting), ...scoreCells(point)]);
    return [{ id: 'sweep', title: name, columns, rows }];
  },
};
