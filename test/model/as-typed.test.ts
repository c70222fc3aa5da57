import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import {
  Attributor,
  audit,
  decodeModel,
  encodeModel,
  evaluate,
  trainModel,
  verify,
  views,
} from '../../src/index.ts';

const TYPISTS = {
  Ash: (text) => text.replaceAll('. ', '.  '),
  Birch: (text) => text.replaceAll(', ', ' — '),
  Cedar: (text) => text.replaceAll(', ', ' -- '),
};
const NAMES = Object.keys(TYPISTS);
/** One writer's words, typed in three ways. */
const typed = (count, seed) =>
  generateCorpus(1, count, 300, seed).map((row, i) => ({
    ...row,
    author: NAMES[i % 3],
    text: TYPISTS[NAMES[i % 3]](row.text),
  }));
const KNOWN = typed(12, 1);

test('by default one dash is as another, and as typed they tell the writers apart', async () => {
  const [folded, asTyped] = await Promise.all(
    [false, true].map(
      async (on) =>
        new Attributor(decodeModel(encodeModel(await trainModel({ documents: KNOWN, asTyped: on })))),
    ),
  );
  const [{ text }] = generateCorpus(1, 1, 300, 2);
  expect(folded.attribute(TYPISTS.Birch(text))).toEqual(folded.attribute(TYPISTS.Cedar(text)));
  expect(NAMES.map((name) => asTyped.attribute(TYPISTS[name](text)).ranking[0].author)).toEqual(NAMES);

  const { tellingWords } = asTyped.explain(TYPISTS.Ash(text), 'Ash', 'Cedar');
  expect(tellingWords[0].word).toBe('␣␣');
});

test('how a file was saved is no part of the typing', () => {
  const text = 'সে  এলো,\nতারপর গেলো।\n\n\t“So” — it is.';
  const lexicon = new Lexicon('', { asTyped: true });
  for (const saved of [text.replaceAll('\n', '\r\n'), text.normalize('NFD'), `\ufeff${text}\n`])
    expect(lexicon.tokenise(saved)).toEqual(lexicon.tokenise(text));
});

test('it reaches Evaluate, Explore and Verify', async () => {
  const corpus = { documents: KNOWN, asTyped: true };
  expect(await evaluate(corpus, { test: typed(12, 3) })).toMatchObject({
    accuracy: 1,
    design: { asTyped: true },
  });

  const matches = async (input) =>
    (await views.concordance(input, { query: '—' })).rates.filter(({ count }) => count > 0).length;
  expect([await matches(KNOWN), await matches(corpus)]).toEqual([8, 4]);

  const reference = { documents: generateCorpus(5, 2, 400, 4), asTyped: true };
  const { notes } = await verify({ known: [KNOWN[0]], questioned: KNOWN[3], reference });
  expect(notes).toContainEqual({ kind: 'as-typed' });
});

test('the audit suggests it where the authors differ steadily, and only there', async () => {
  const habitsIn = async (corpus) =>
    (await audit(corpus)).findings.find(({ kind }) => kind === 'typing')?.notice.values.habits;
  expect(await habitsIn(KNOWN)).toBe('-- / —, .␣ / .␣␣');
  expect(await habitsIn({ documents: KNOWN, asTyped: true })).toBeUndefined();
  expect(await habitsIn(KNOWN.map((row, i) => ({ ...row, author: NAMES[i >> 2] })))).toBeUndefined();
});
