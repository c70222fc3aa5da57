import type { Settings } from '../../options/settings.ts';
import { notice, type Notice } from '../../notice.ts';
import type { Trial, Verifier } from './verifier.ts';

export interface Calibrated {
  log10Ratio(scores: number[]): number;
  /** The lowest and the highest log10 ratio that the trials can support. */
  caps: [number, number];
  thresholds?: number[];
}

/** Null unless there are trials of both kinds. */
export function calibrate(verifier: Verifier, trials: Trial[], settings: Settings): Calibrated | null {
  const [same, different] = [true, false].map(
    (kind) => new Set(trials.filter((trial) => trial.same === kind).map((trial) => trial.source)).size,
  );
  if (same === 0 || different === 0) return null;
  const { logRatio, thresholds } = verifier.fit(trials, settings);
  return {
    // If none of n different-author pairs looks like this, all we know is that fewer than 1 in n + 1 do.
    caps: [-Math.log10(same + 1), Math.log10(different + 1)],
    thresholds,
    log10Ratio(scores) {
      const log = logRatio(scores);
      return log >= 0 ? capped(log, different + 1) : -capped(-log, same + 1);
    },
  };
}

/** Bends a ratio of 1 or more towards the cap. Unlike clipping, this keeps the order of strong cases. */
function capped(logRatio: number, cap: number): number {
  const inverse = Math.exp(-logRatio);
  return Math.log10((cap + inverse) / (1 + cap * inverse));
}

/** The probability of one author, for someone who thought one author and two equally likely before. */
export function probabilityAtEvenOdds(log10Ratio: number): number {
  return 1 / (1 + 10 ** -log10Ratio);
}

/** The steps of the verbal scale. Each begins at a ratio of `from`, for either side. */
const VERBAL_SCALE: { from: number; label: Notice }[] = [
  { from: 1, label: notice('No support either way') },
  { from: 2, label: notice('Weak support') },
  { from: 10, label: notice('Moderate support') },
  { from: 100, label: notice('Moderately strong support') },
  { from: 1000, label: notice('Strong support') },
];

export interface Statement {
  /** How many times likelier the evidence is on the side that it favours, to two figures. */
  times: number;
  /** The step of the verbal scale, with the side. */
  verbal: Notice;
  /** What the ratio means. It speaks of the evidence given the authorship, never the other way round. */
  meaning: Notice;
  scale: typeof VERBAL_SCALE;
  /** Index into `scale`. */
  step: number;
}

export function putInWords(log10Ratio: number): Statement {
  const times = Number((10 ** Math.abs(log10Ratio)).toPrecision(2));
  const step = VERBAL_SCALE.findLastIndex(({ from }) => times >= from);
  const forOne = [
    notice('No support either way'),
    notice('Weak support for the same author'),
    notice('Moderate support for the same author'),
    notice('Moderately strong support for the same author'),
    notice('Strong support for the same author'),
  ];
  const forTwo = [
    forOne[0],
    notice('Weak support for different authors'),
    notice('Moderate support for different authors'),
    notice('Moderately strong support for different authors'),
    notice('Strong support for different authors'),
  ];
  const meaning =
    log10Ratio >= 0
      ? notice(
          'The similarity found is {{times}} times as likely if one author wrote both the known and the questioned texts as if two did.',
          { times },
        )
      : notice(
          'The similarity found is {{times}} times as likely if two authors wrote the known and the questioned texts as if one did.',
          { times },
        );
  return { times, verbal: (log10Ratio >= 0 ? forOne : forTwo)[step], meaning, step, scale: VERBAL_SCALE };
}
