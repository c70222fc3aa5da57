import { writeNumber, writeProbability, writeWith } from '../report/numbers.ts';
import { useLanguage } from './language.ts';

/** With `digits`, exactly that many decimals; without, as few as say enough. */
export function formatNumber(value: number, digits?: number): string {
  return writeNumber(value, { digits }, useLanguage.getState());
}

export function formatPercent(share: number, digits = 1): string {
  return writeNumber(share, { digits, percent: true }, useLanguage.getState());
}

export function formatProbability(probability: number): string {
  return writeProbability(probability, useLanguage.getState());
}

/** `3.89e-39` from its natural logarithm, so that a product too small for a double still shows. */
export function formatFromLogarithm(logarithm: number): string {
  const power = Math.floor(logarithm / Math.LN10);
  const [mantissa, carry] = (10 ** (logarithm / Math.LN10 - power)).toExponential(2).split('e');
  return `${mantissa}e${power + Number(carry)}`;
}

export function formatBytes(bytes: number): string {
  const step = Math.min(2, Math.max(0, Math.floor(Math.log10(bytes) / 3) - 1));
  const unit = ['kilobyte', 'megabyte', 'gigabyte'][step];
  const options = { style: 'unit', unit, maximumFractionDigits: 1 } as const;
  return writeWith(bytes / 1000 ** (step + 1), options, useLanguage.getState());
}

export function formatDate(time: number): string {
  return new Date(time).toLocaleString(useLanguage.getState(), { dateStyle: 'medium', timeStyle: 'short' });
}
