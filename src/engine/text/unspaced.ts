import { ACCENT, INVISIBLE } from './character-classes.ts';
import { classOf } from './classify.ts';

/** Gives the places at which the tokens of a run without spaces end. */
export type Cutter = (run: string) => number[];

let segmenter: Intl.Segmenter | undefined;

/** Where each word ends in a run of a script that has no spaces, such as Chinese or Thai. Browsers differ. */
export function unspacedWordEnds(run: string): number[] {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  // The dictionary knows only composed text, so it is shown that, and the cuts are carried back.
  let composed = '';
  const rawEnds: number[] = [];
  for (let start = 0, end; start < run.length; start = end) {
    const base = String.fromCodePoint(run.codePointAt(start)!);
    let letter = base;
    for (end = start + base.length; end < run.length;) {
      const next = String.fromCodePoint(run.codePointAt(end)!);
      const kind = classOf(next.codePointAt(0)!);
      if (kind !== ACCENT && kind !== INVISIBLE) break;
      if (kind === ACCENT) letter += next;
      end += next.length;
    }
    composed += letter === base ? base : letter.normalize('NFC');
    while (rawEnds.length < composed.length) rawEnds.push(end);
  }
  const ends = Array.from(
    segmenter.segment(composed),
    ({ index, segment }) => rawEnds[index + segment.length - 1],
  );
  return ends.filter((end, i) => end !== ends[i - 1]);
}
