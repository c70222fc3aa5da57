import { afterEach, expect, test, vi } from 'vitest';
import { knownWordCutter } from '../../src/engine/text/known-words.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { Attributor, decodeModel, encodeModel, trainModel } from '../../src/index.ts';
import { UNSPACED_CORPUS, UNSPACED_TEXT } from './unspaced-texts.ts';

const KNOWN = ['了', '研究', '生命', '研究生', '命', 'がっこう', 'เชียงใหม่'];

afterEach(() => vi.restoreAllMocks());

test.each(['研究|生命', '研究生|了', 'abc|中|文|don', 'か\u3099っこう|へ', 'เชียงใหม่|กำ|ลั|ง', 'ខ្មែ|រ'])(
  'a run is cut as %s',
  (cut) => {
    const run = cut.replaceAll('|', '');
    const lexicon = new Lexicon('', { cut: knownWordCutter((word) => KNOWN.indexOf(word), 1000) });
    const { starts, ends } = lexicon.tokeniseWithPlaces(run);
    expect(Array.from(starts, (start, i) => run.slice(start, ends[i])).join('|')).toBe(cut);
  },
);

test('the default model answers without the platform’s dictionary, and a published one with it', async () => {
  const open = async (options) =>
    new Attributor(decodeModel(encodeModel(await trainModel(UNSPACED_CORPUS, options))));
  const [usual, published] = [await open(), await open({ method: 'fusion' })];
  const segment = vi.spyOn(Intl.Segmenter.prototype, 'segment');
  const first = usual.attribute(UNSPACED_TEXT);
  expect(usual.attribute(UNSPACED_TEXT)).toEqual(first);
  expect(segment).not.toHaveBeenCalled();
  published.attribute(UNSPACED_TEXT);
  expect(segment).toHaveBeenCalled();
});
