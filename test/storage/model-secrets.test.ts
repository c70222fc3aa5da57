import { describe, expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { withoutSecrets } from '../../src/engine/corpus/secrets.ts';
import { NgramIndex } from '../../src/engine/features/ngram-index.ts';
import { METHODS } from '../../src/engine/methods/registry.ts';
import { range } from '../../src/engine/numeric/arrays.ts';
import { DigestVocabulary } from '../../src/engine/text/digests.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { sipHash } from '../../src/engine/text/sip-hash.ts';
import { Attributor, decodeModel, encodeModel, trainModel } from '../../src/index.ts';

const NUMBERS = ['4929173650821147', '5105 3792 8846 2019', '+44 (7700) 900-461', '০১৭১২৩৪৫৬৭৮', '7391'];
const ADDRESS = 'wyxq.jvorh@qwzmail.example';
const NAMES = ['Xqvjwyh', 'Øþðÿçé', 'ঝঞ্ঝাঢৌষ', '龘靐齉'];

// Numbers and addresses come again and again, as in a signature. Each name, and a PIN, is twice in two texts.
const CORPUS = generateCorpus(3, 3, 300).map((document, i) => {
  const words = document.text.split(' ');
  if (i % 3 === 0)
    [...NUMBERS.slice(0, 4), ADDRESS].forEach((secret, j) => words.splice(20 * j + i + 5, 0, secret));
  if (i < 6)
    for (const place of [150, 250])
      words.splice(place, 0, ...[NAMES[i % 3], 'is', NUMBERS[4], 'or', NAMES[3]].slice(0, i % 3 ? 1 : 5));
  return { ...document, text: words.join(' ') };
});
/** Every three characters in a row, since pieces can be put end to end. */
const PIECES = [...NUMBERS, 'wyxq', 'jvorh', 'qwzm', ...NAMES]
  .flatMap((secret) => secret.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu))
  .flatMap((run) => range(run.length - 2).map((i) => run.slice(i, i + 3)));

/** All the text in a value: its strings, its arrays taken for characters, and the n-grams of those that are tries. */
function textsIn(value) {
  if (typeof value === 'string') return [value];
  if (Object(value) !== value) return [];
  if (!ArrayBuffer.isView(value)) return Object.values(value).flatMap(textsIn);
  const spell = (symbols) => Array.from(symbols, (unit) => String.fromCharCode(unit)).join('');
  const isTrie = value[0] === -1 && value.every((half, i) => i < 2 || i & 1 || (half >= 0 && half < i / 2));
  if (!isTrie) return value instanceof Uint16Array ? [spell(value)] : [];
  const symbolsOf = (gram) => (gram === 0 ? [] : [...symbolsOf(value[2 * gram]), value[2 * gram + 1]]);
  return range(value.length / 2).map((gram) => spell(symbolsOf(gram)));
}

function piecesIn(value) {
  const text = textsIn(value).join('\n').toLowerCase();
  return PIECES.filter((piece) => text.includes(piece));
}

test('the search finds secrets in a list of words and in an index of n-grams', () => {
  const lexicon = new Lexicon();
  const index = new NgramIndex();
  for (const { text } of CORPUS) index.addAll(lexicon.characters(lexicon.tokenise(text)), 3);
  expect(piecesIn([lexicon.forms.lines()]).length).toBeGreaterThan(PIECES.length - 2);
  expect(piecesIn([index.toStored()])).toEqual(PIECES);
});

describe.each([
  ...METHODS.map(({ id, settings }) => [id, 'trees' in settings ? { trees: 2 } : {}]),
  ['cng', { n: 10, profileLength: 100_000 }],
  ['delta', { unit: 'characters', n: 10, top: 20_000 }],
  ['knn', { unit: 'word-ngrams', dropDigits: false, top: 20_000 }],
  ['nsc', { unit: 'classes' }],
  ['blend', { styleOnly: true }],
  ['fusion', { romanised: true, joinHyphens: true }],
])('the file of a %s model %j', (method, settings) => {
  const reading = trainModel(CORPUS, { method, settings }).then((model) => decodeModel(encodeModel(model)));

  test('spells out no piece of a number, an address or a rare name', async () => {
    expect(piecesIn(await reading)).toEqual([]);
  });

  test('does not even confirm a guess at a number', async () => {
    const { lowerCase, romanised } = (await reading).lexicon;
    for (const digests of [lowerCase, romanised ?? lowerCase]) {
      const terms = new DigestVocabulary(digests);
      expect(
        NUMBERS.flatMap((number) => number.match(/\p{N}+/gu)).filter((run) => terms.find(run) >= 0),
      ).toEqual([]);
    }
  });
});

test('a blend of messages spells out no secret, and does not show which message came first', async () => {
  const messages = CORPUS.flatMap(({ author, text }, i) =>
    text
      .match(/(\S+ ){12}/g)
      .filter((message) => i < 3 || !NAMES.some((name) => message.includes(name)))
      .map((message, j) => ({ name: `${i}.${j}`, work: `${i}.${j}`, author, text: message })),
  );
  const model = await trainModel(messages);
  const gramsOf = ({ parts }) => parts.find(({ estimator }) => estimator === 'typing-model').parameters.grams;
  expect(piecesIn(decodeModel(encodeModel(model)))).toEqual([]);
  expect(gramsOf(await trainModel(messages.toReversed()))).toEqual(gramsOf(model));
});

test.each(['blend', 'naive-bayes', 'tfidf'])('%s still knows whose a rare word is', async (method) => {
  const attributor = new Attributor(decodeModel(encodeModel(await trainModel(CORPUS, { method }))));
  expect(NAMES.slice(0, 3).map((name) => attributor.attribute(name).ranking[0].author)).toEqual(
    CORPUS.slice(0, 3).map(({ author }) => author),
  );
});

test.each([
  ['Ring +1 (555) 014-2398, or not.', 'Ring +, or not.'],
  ['Card 4111 1111 1111 1111 expires', 'Card expires'],
  ['Write to a.b+c@mail2.example.org. Now!', 'Write to. Now!'],
  ['At 19 he paid 12.50 for 2 @ 5 each, @ana', 'At 19 he paid 12.50 for 2 @ 5 each, @ana'],
  ['The PIN is 4821, I said 4821.', 'The PIN is, I said.'],
])('“%s” is trained on as “%s”', (text, expected) => {
  const lexicon = new Lexicon();
  const set = { lexicon, authors: [], texts: [{ document: 0, tokens: lexicon.tokenise(text) }] };
  expect(lexicon.text(withoutSecrets(set).texts[0].tokens)).toBe(expected);
});

test('a short number stays if three texts have it', () => {
  const lexicon = new Lexicon();
  const texts = lexicon
    .tokeniseAll(['in 1984', 'by 1984', 'of 1984'])
    .map((tokens, document) => ({ document, tokens }));
  expect(withoutSecrets({ lexicon, authors: [], texts }).texts).toEqual(texts);
});

test('the digest is HalfSipHash, by its authors’ first test vector', () => {
  const digest = sipHash('', [0x03020100, 0x07060504], new Int32Array(2));
  expect(Buffer.from(digest.buffer).toString('hex')).toBe('218d1f59b9b83cc8');
});
