import { expect, test } from 'vitest';
import { generateSentences, generateThreads } from '../../bench/generated-threads.ts';
import { load } from './files.ts';

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
const runsOf = (text) =>
  wordsOf(text).flatMap((_, i, all) => (i < 3 ? [] : all.slice(i - 3, i + 1).join(' ')));

test.each([
  ['one mbox', (mails) => ({ 'list.mbox': mails.map(({ whole }) => whole).join('') }), ({ row }) => row],
  [
    'a file for each mail, newest first',
    (mails) => Object.fromEntries(mails.map(({ whole }, i) => [`inbox/m${i}.eml`, whole]).reverse()),
    ({ source }, count) => count - 1 - source,
  ],
])(
  'no sender gets four of another’s words in a row, and 99 in 100 of their own are kept: %s',
  async (_, filesOf, placeOf) => {
    for (let seed = 1; seed <= 25; seed++) {
      const mails = generateThreads(40, generateSentences(240, seed), seed);
      const { documents } = await load(filesOf(mails));
      const writers = new Map(
        mails.flatMap(({ sender, own }) => own.flatMap(runsOf).map((run) => [run, sender])),
      );
      let [kept, signed] = [0, 0];
      for (const document of documents) {
        const { sender, own } = mails[placeOf(document, mails.length)];
        expect(document.author).toBe(sender);
        const others = runsOf(document.text).filter((run) => (writers.get(run) ?? sender) !== sender);
        expect(others, `seed ${seed}`).toEqual([]);
        const left = wordsOf(document.text);
        for (const word of wordsOf(own.join(' ')))
          if (left.includes(word)) kept += left.splice(left.indexOf(word), 1).length;
        signed += Number(/Harbour Office|mailing list|regards/.test(document.text));
      }
      const typed = mails.flatMap(({ own }) => wordsOf(own.join(' '))).length;
      expect(kept / typed, `seed ${seed}`).toBeGreaterThanOrEqual(0.99);
      expect(signed, `seed ${seed}`).toBe(0);
    }
  },
);
