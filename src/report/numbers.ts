/** How a number is rounded. Without `digits`, it has as few decimals as say enough. */
export interface NumberStyle {
  digits?: number;
  /** The number is a share from 0 to 1. */
  percent?: boolean;
  /** A share that is an estimate, and so is never written as certain or impossible. */
  probability?: boolean;
}

const formats = new Map<string, Intl.NumberFormat>();

/**
 * The one rounding of every screen, file and terminal. `toFixed` rounds the binary value, and so
 * makes 0.7625 into 0.762 where a reader expects 0.763.
 */
export function writeNumber(value: number, style: NumberStyle = {}, language?: string): string {
  const { digits, percent, probability } = style;
  if (probability) return writeProbability(value, language, digits);
  if (percent) return writeWith(value, { style: 'percent', ...decimals(digits ?? 1) }, language);
  if (digits !== undefined) return writeWith(value, decimals(digits), language);
  const enough = Math.abs(value) < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 };
  return writeWith(value, enough, language);
}

/** Never rounds to certainty or to impossibility. */
export function writeProbability(value: number, language?: string, digits = 0): string {
  const least = 10 ** -(digits + 2);
  const shown = Math.min(Math.max(value, least), 1 - least);
  const sign = value > shown ? '>' : value < shown ? '<' : '';
  return sign + writeNumber(shown, { percent: true, digits }, language);
}

/** With a language, in its digits and grouping. Without, in ASCII, as another program can read it. */
export function writeWith(value: number, options: Intl.NumberFormatOptions, language?: string): string {
  if (Number.isNaN(value)) return '–';
  const all: Intl.NumberFormatOptions = { signDisplay: 'negative', useGrouping: !!language, ...options };
  // Making a formatter costs fifty times as much as using one.
  const key = language + JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(language ?? 'en', all));
  const text = formats.get(key)!.format(value);
  return language ? text.replace('-', '−') : text;
}

function decimals(digits: number): Intl.NumberFormatOptions {
  return { minimumFractionDigits: digits, maximumFractionDigits: digits };
}
