import { notice, type Notice } from '../../notice.ts';

/** The steps of the verbal scale. Each begins at a ratio of `from`, for either side. */
export const VERBAL_SCALE: { from: number; label: Notice }[] = [
  { from: 1, label: notice('No support either way') },
  { from: 2, label: notice('Weak support') },
  { from: 10, label: notice('Moderate support') },
  { from: 100, label: notice('Moderately strong support') },
  { from: 1000, label: notice('Strong support') },
];

export interface VerbalStatement {
  /** How many times likelier the evidence is on the side that it favours, to two figures. */
  times: number;
  /** The step of the verbal scale, with the side. */
  verbal: Notice;
  /** What the ratio means. It speaks of the evidence given the authorship, never the other way round. */
  meaning: Notice;
  /** Index into `VERBAL_SCALE`. */
  step: number;
}

export function putInWords(log10Ratio: number): VerbalStatement {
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
  return { times, verbal: (log10Ratio >= 0 ? forOne : forTwo)[step], meaning, step };
}

/** The ratio in figures: 40, or 1/40. */
export function spellRatio(log10Ratio: number, spell: (value: number) => string = String): string {
  const { times } = putInWords(log10Ratio);
  return log10Ratio < 0 && times > 1 ? `${spell(1)}/${spell(times)}` : spell(times);
}
