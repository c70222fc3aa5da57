import { create } from 'zustand';
import type { Extra, Request, Split } from '../../../engine/evaluation/request.ts';
import type { MethodInfo } from '../../../engine/methods/method.ts';
import { wordsOf, type Setting, type Settings } from '../../../options/settings.ts';

/** What the user has chosen for the next run. */
export interface Form {
  /** Null follows the project's choice. */
  method: string | null;
  settings: Settings | null;
  split: Split;
  folds: number;
  unit: 'auto' | 'whole' | 'sentence' | 'words';
  words: number;
  seed: number;
  extras: Extra[];
  compare: string[];
  /** Empty for no sweep. */
  sweepSetting: string;
  sweepValues: string;
}

export const useForm = create<Form>(() => ({
  method: null,
  settings: null,
  split: 'works',
  folds: 5,
  unit: 'auto',
  words: 100,
  seed: 1,
  // A learning curve trains every fold four more times, so it waits to be asked for.
  extras: ['random', 'lengths', 'reliability'],
  compare: [],
  sweepSetting: '',
  sweepValues: '',
}));

export function toRequest(form: Form, method: MethodInfo, settings: Settings): Request {
  const { split, folds, seed, extras, sweepSetting: setting } = form;
  // Bengali keyboards type Bengali digits.
  const values =
    form.sweepValues.replace(/[০-৯]/g, (digit) => String(digit.charCodeAt(0) - 0x9e6)).match(/[^\s,;]+/g) ??
    [];
  return {
    method: method.id,
    settings,
    split,
    folds,
    seed,
    extras,
    passage: form.unit === 'words' ? form.words : form.unit,
    compare: form.compare.filter((id) => id !== method.id).map((id) => ({ method: id })),
    sweep: Object.hasOwn(method.settings, setting) ? { setting, values } : undefined,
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
