import { useLanguage } from './language.ts';

const formats = new Map<string, Intl.NumberFormat>();

/** With `digits`, exactly that many decimals; without, as few as say enough. */
export function formatNumber(value: number, digits?: number): string {
  if (digits !== undefined) return format(value, decimals(digits));
  return format(value, Math.abs(value) < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 });
}

export function formatPercent(share: number, digits = 1): string {
  return format(share, { style: 'percent', ...decimals(digits) });
}

/** Never rounds to certainty or to impossibility. */
export function formatProbability(probability: number): string {
  if (probability > 0.99) return `>${formatPercent(0.99, 0)}`;
  if (probability < 0.01) return `<${formatPercent(0.01, 0)}`;
  return formatPercent(probability, 0);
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
  return format(bytes / 1000 ** (step + 1), { style: 'unit', unit, maximumFractionDigits: 1 });
}

export function formatDate(time: number): string {
  return new Date(time).toLocaleString(useLanguage.getState(), { dateStyle: 'medium', timeStyle: 'short' });
}

function decimals(digits: number): Intl.NumberFormatOptions {
  return { minimumFractionDigits: digits, maximumFractionDigits: digits };
}

/** Making a formatter costs fifty times as much as using one. */
function format(value: number, options: Intl.NumberFormatOptions): string {
  if (Number.isNaN(value)) return '–';
  const language = useLanguage.getState();
  const key = language + JSON.stringify(options);
  if (!formats.has(key))
    formats.set(key, new Intl.NumberFormat(language, { signDisplay: 'negative', ...options }));
  return formats.get(key)!.format(value).replace('-', '−');
}
