import { listNames, notice, type Notice } from '../../notice.ts';
import type { Exclusions } from '../../options/common.ts';
import { groupBy } from '../numeric/arrays.ts';
import type { DocumentLabels } from './document.ts';
import { excludable, type Finding } from './finding.ts';
import type { Cause, NotProse } from './not-prose.ts';

const WORDING: Record<Cause, Notice> = {
  garbled: notice('Garbled letters, as from a wrong encoding or unconverted Bijoy: {{names}}.'),
  encoded: notice('Encoded data, such as base64, in place of words: {{names}}.'),
  timed: notice('Time codes, as in subtitles or a log: {{names}}.'),
  tagged: notice('Part-of-speech tags among the words: {{names}}.'),
  markup: notice('Markup or code, such as HTML or a wiki’s: {{names}}.'),
  numbers: notice('A table of numbers, such as word frequencies: {{names}}.'),
};

/** One for each likely cause. */
export function notProseFindings(
  documents: readonly DocumentLabels[],
  found: NotProse[],
  exclusions: Exclusions,
): Finding[] {
  return Array.from(
    groupBy(found, ({ cause }) => cause),
    ([cause, own]) => {
      const indexes = own.map(({ document }) => document);
      const names = listNames(indexes.map((document) => documents[document].name));
      return excludable(
        'not-prose',
        { ...WORDING[cause], values: { names } },
        indexes,
        'notProse',
        exclusions,
      );
    },
  );
}
