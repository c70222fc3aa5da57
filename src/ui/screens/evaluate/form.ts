import type { EvaluationOptions } from '../../../engine/evaluation/design.ts';
import type { MethodInfo } from '../../../engine/methods/method.ts';
import { notice } from '../../../notice.ts';
import { EVALUATION, SPLIT_NAMES, type EvaluationSettings } from '../../../options/evaluation.ts';
import {
  changedSettings,
  choicesOf,
  wordsOf,
  type Choice,
  type DeclaredSettings,
  type Setting,
  type Settings,
} from '../../../options/settings.ts';
import type { Offer } from '../../../worker/services/evaluation.ts';

/** What the user has chosen for the next run. It is kept in the address. */
export interface EvaluationForm extends EvaluationSettings {
  method: string;
  extras: string;
  compare: string;
  /** Empty for no sweep. */
  sweepSetting: string;
  sweepValues: string;
}

const OTHER_MASKING = 'masking';

/** The declared settings, with what this project has to choose from. `method` is the one that it answers with. */
export function declareForm(
  { extras, fields }: Offer,
  methods: MethodInfo[],
  method: string,
): DeclaredSettings<EvaluationForm> {
  const named = (items: { id: string; name: Choice['label'] }[]): Choice[] =>
    items.map(({ id, name }) => ({ value: id, label: name }));
  const fieldChoices = fields.map((name) => ({ value: name, label: notice('Field: {{name}}', { name }) }));
  const author = (value: string): Choice => ({ value, label: notice('Author') });
  const splits = choicesOf(SPLIT_NAMES).filter(({ value }) => value !== 'field' || fields.length > 0);
  return {
    ...EVALUATION,
    split: { ...EVALUATION.split, kind: 'choice', initial: 'works', choices: splits },
    foldBy: {
      ...EVALUATION.foldBy,
      kind: 'choice',
      initial: fields[0] ?? 'author',
      choices: [...fieldChoices, author('author')],
    },
    target: {
      kind: 'choice',
      label: notice('What to predict'),
      initial: '',
      choices: [author(''), ...fieldChoices],
    },
    method: { kind: 'choice', label: notice('Method'), initial: method, choices: named(methods) },
    extras: {
      kind: 'choices',
      label: notice('Further results'),
      initial: extras.flatMap(({ id, isUsual }) => (isUsual ? id : [])).join(),
      choices: named(extras),
    },
    compare: {
      kind: 'choices',
      label: notice('Compare on the same folds with'),
      initial: 'none',
      choices: [
        { value: OTHER_MASKING, label: notice('Itself, with and without “Style only”') },
        ...named(methods),
      ],
    },
    sweepSetting: { kind: 'text', label: notice('Setting to vary'), initial: '' },
    sweepValues: { kind: 'text', label: notice('Values, with commas between'), initial: '' },
  };
}

/** A publication takes only the split from the form, which its card names. The rest is the paper's. */
export function presetOptionsOf(
  { split, foldBy }: EvaluationForm,
  chosen: EvaluationOptions,
): EvaluationOptions {
  return { ...(split === 'field' && { foldBy }), ...chosen };
}

export function optionsOf(form: EvaluationForm, method: MethodInfo, settings: Settings): EvaluationOptions {
  const listed = (words: string): string[] => words.split(',').filter((word) => word !== 'none');
  const { styleOnly = false } = settings;
  // Bengali keyboards type Bengali digits.
  const values =
    form.sweepValues.replace(/[০-৯]/g, (digit) => String(digit.charCodeAt(0) - 0x9e6)).match(/[^\s,;]+/g) ??
    [];
  return {
    ...changedSettings(EVALUATION, form),
    split: form.split,
    method: method.id,
    settings,
    extras: listed(form.extras),
    compare: listed(form.compare)
      .filter((id) => id !== method.id)
      .map((id) =>
        id === OTHER_MASKING
          ? { method: method.id, settings: { ...settings, styleOnly: !styleOnly } }
          : { method: id, settings: { styleOnly } },
      ),
    sweep: Object.hasOwn(method.settings, form.sweepSetting)
      ? { setting: form.sweepSetting, values }
      : undefined,
  };
}

/** Every choice, or numbers on both sides of the default. */
export function valuesToSweep(setting: Setting): string {
  if (!('min' in setting)) return wordsOf(setting).join(', ');
  const { initial, min, max, kind } = setting;
  const values = [0.25, 0.5, 1, 2, 4]
    .map((factor) => factor * (+initial || max / 8))
    .map((value) => Math.min(max, Math.max(min, kind === 'integer' ? Math.round(value) : value)));
  return [...new Set(initial === 0 ? [0, ...values] : values)].join(', ');
}
