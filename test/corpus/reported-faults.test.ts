import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { MEASURES } from '../../src/options/distances.ts';
import { evaluate, evaluationWarnings } from '../../src/api/evaluation.ts';
import { distances, keywords } from '../../src/index.ts';
import { inEnglish } from '../../src/notice.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { trainModel } from '../../src/engine/attribution/train.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { scriptOf } from '../../src/engine/text/script.ts';

// What users of other stylometry tools have reported. The faults of import are tested with the readers, and
// those that only a page can have, in test/browser/input.spec.ts.

function wordsOf(text) {
  const lexicon = new Lexicon();
  const { lowerCase } = lexicon;
  return Array.from(lowerCase.words(lexicon.tokenise(text)), (term) => lowerCase.vocabulary.name(term));
}

test.each([
  ['Greek', 'Ἐν ἀρχῇ ἦν.', ['ἐν', 'ἀρχῇ', 'ἦν']],
  ['Bengali', 'বৃষ্টি নামে, কিন্তু।', ['বৃষ্টি', 'নামে', 'কিন্তু']],
  ['Tibetan', 'ཁང་པ ཉི་མ', ['ཁང་པ', 'ཉི་མ']],
  ['Arabic', 'من می\u200cروم، باران', ['من', 'میروم', 'باران']],
  ['Han', '我们喜欢音乐。', ['我们', '喜欢', '音乐']],
])('words come out of the %s script', (script, text, words) => {
  const lexicon = new Lexicon();
  expect([scriptOf(lexicon, lexicon.tokenise(text)), wordsOf(text)]).toEqual([script, words]);
});

test('apostrophes and letter case make no other word', () => {
  expect(wordsOf("l'eau l’eau The the")).toEqual(["l'eau", "l'eau", 'the', 'the']);
});

test('words do not depend on Unicode form, line ends or soft hyphens', () => {
  const letters = fc.constantFrom(...'a É ñ ǖ ক কো কৌ ড় য় ক্ষ ἦ й क़ 한 ། , ’'.split(' '), ' ', '\n');
  fc.assert(
    fc.property(fc.array(letters, { maxLength: 30 }), (pieces) => {
      const text = pieces.join('');
      const expected = wordsOf(text.normalize('NFC'));
      for (const variant of [text.normalize('NFD'), text.replaceAll('\n', '\r\n'), pieces.join('\u00ad')])
        expect(wordsOf(variant)).toEqual(expected);
    }),
    { seed: 3, numRuns: 200 },
  );
});

const document = (author, text) => ({ name: author, author, work: author, text });

test('two authors with one short file each are enough; one author is told what is missing', async () => {
  const texts = [document('Ann', 'It rained all day.'), document('Bob', 'Tea at five, then.')];
  expect((await trainModel(texts)).authors).toEqual(['Ann', 'Bob']);
  await expect(trainModel(texts.slice(0, 1))).rejects.toThrow('at least one more');
});

const judge = ({ documents, test: tested }) => evaluate(documents, { method: 'naive-bayes', test: tested });
const COMPARISON = { sampleWords: 200, samplesPerWork: 2, measure: 'burrows', top: 100 };

test('the matrix covers an author whom the test set lacks', async () => {
  const all = generateCorpus(3, 3, 300);
  const { authors, confusion } = await judge({ documents: all.slice(0, 6), test: all.slice(6, 8) });
  expect(authors).toEqual(['author 0', 'author 1', 'author 2']);
  expect([confusion.length, confusion[2]]).toEqual([3, [0, 0, 0]]);
});

test.each(Object.keys(MEASURES))(
  'a word with the same rate in every text gives %s no NaN',
  async (measure) => {
    const texts = ['the cat the cat', 'the dog the cat', 'the owl the dog'].map((text) =>
      document(text, text),
    );
    const cells = (await distances(texts, { ...COMPARISON, measure })).matrix.flat();
    expect([cells.length, cells.every(Number.isFinite)]).toEqual([9, true]);
  },
);

test('a text shorter than a sample is used as it is', async () => {
  const texts = [...generateCorpus(2, 1, 500), document('Cy', 'ba be bi')];
  const { items, matrix } = await distances(texts, { ...COMPARISON, unit: 'samples' });
  expect(items.map(({ name }) => name)).toEqual([
    'work 0 · 1',
    'work 0 · 2',
    'work 1 · 1',
    'work 1 · 2',
    'Cy',
  ]);
  expect(matrix.flat().every(Number.isFinite)).toBe(true);
});

test('a group can be one short text', async () => {
  const texts = [document('Ann', 'rain and more rain'), document('Bob', 'tea and more tea')];
  expect(JSON.stringify(await keywords(texts, { first: 'Ann', perSide: 1 }))).toMatch(/"rain".*"tea"/);
});

test('with shuffled labels, accuracy falls to chance', async () => {
  const documents = generateCorpus(4, 60, 300);
  const authors = documents.map(({ author }) => author);
  new Random(1).shuffle(authors);
  const shuffled = documents.map((text, i) => ({ ...text, author: authors[i] }));
  expect((await judge({ documents })).accuracy).toBeGreaterThan(0.6);
  // Three standard errors for 240 texts.
  expect(Math.abs((await judge({ documents: shuffled })).accuracy - 1 / 4)).toBeLessThan(0.085);
});

test('a text in both training and test is reported, and a copy never helps in a fold', async () => {
  const documents = generateCorpus(2, 6, 300);
  const notices = evaluationWarnings(
    await judge({ documents: documents.slice(0, 10), test: documents.slice(7) }),
  );
  expect(notices.map(inEnglish).join()).toContain('also in the corpus, wholly or in part: 3');

  // One style under two names: only a copy across the fold could give the name away.
  const alike = generateCorpus(1, 60, 300).map((text, i) => ({ ...text, author: 'AB'[i % 2] }));
  const doubled = [...alike, ...alike.map((text) => ({ ...text, work: `${text.work} again` }))];
  expect((await judge({ documents: doubled })).accuracy).toBeLessThan(0.7);
});
