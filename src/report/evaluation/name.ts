import { wordChange, wordVariant } from '../changes.ts';
import { worded, type Say } from '../table.ts';
import type { Report } from './report.ts';

/** What produced a chart: the method, how texts were held out, and their length. */
export function captionOf({ title, description }: Report, say: Say): string {
  return `${wordVariant(title, say)} · ${description.map(say).join(' ')}`;
}

/** What tells a run from others, in a few words. It names the saved run and its files. */
export function nameOf(report: Report, say: Say, withCompared = false): string {
  const { title, methods, tested, changes, evaluation } = report;
  // A publication's name stands for all its methods.
  const compared = withCompared && !evaluation.design.preset ? methods.slice(1) : [];
  return [
    wordVariant(title, say),
    ...compared.map((other) => `+ ${wordVariant(other, say)}`),
    ...tested.map((label) => worded(label, say)),
    ...changes.map((change) => wordChange(change, say)),
  ].join(' · ');
}
