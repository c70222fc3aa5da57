import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trainModel } from '../../src/engine/model/train.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { scriptOf } from '../../src/engine/text/script.ts';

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
