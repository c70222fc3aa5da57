import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { BLANK_LINE, LINE_BREAK, NO_GAP, SPACE, formOf, gapOf } from '../../src/engine/text/tokens.ts';

function formsOf(text, lexicon = new Lexicon()) {
  return Array.from(lexicon.tokenise(text), (token) => lexicon.forms.name(formOf(token)));
}

/** Each token's cleaned form, the white space before it, and what it was cut from. */
function read(text) {
  const lexicon = new Lexicon();
  const { tokens, starts, ends } = lexicon.tokeniseWithPlaces(text);
  return Array.from(tokens, (token, i) => ({
    form: lexicon.forms.name(formOf(token)),
    gap: gapOf(token),
    raw: text.slice(starts[i], ends[i]),
  }));
}

test.each([
  ['Bengali', 'কোথায় যাচ্ছ?বাড়ি।১২টা', 'কোথায় যাচ্ছ ? বাড়ি । ১২ টা'],
  ['English', '“It’s _late_”--she said...', '" It\'s late " - she said …'],
  ['Hindi', 'मैं हिन्दी बोलूँ,तुम', 'मैं हिन्दी बोलूँ , तुम'],
  ['Arabic', 'كَتَبَ الولد،ثم', 'كَتَبَ الولد ، ثم'],
  ['Greek', 'ἐν ἀρχῇ ἦν', 'ἐν ἀρχῇ ἦν'],
  ['Korean', '나는 학교에 간다.', '나는 학교에 간다 .'],
  ['Gothic, beyond 16 bits', '𐌰𐍄𐍄𐌰 𐌿𐌽𐍃𐌰𐍂😀😀', '𐌰𐍄𐍄𐌰 𐌿𐌽𐍃𐌰𐍂 😀 😀'],
  ['Chinese', '我们喜欢音乐。', '我们 喜欢 音乐 。'],
  ['Japanese', 'ゲームが好き', 'ゲーム が 好き'],
  ['Thai', 'ฉันกินข้าว', 'ฉัน กิน ข้าว'],
])('words come out whole in %s, composed or not', (_, text, expected) => {
  expect(formsOf(text)).toEqual(expected.normalize().split(' '));
  expect(formsOf(text.normalize('NFD'))).toEqual(formsOf(text));
});

test('a gap is nothing, a space, a line break or a blank line', () => {
  const gaps = read('a, \tb \r\n c\r\n \r\n\nd').map(({ gap }) => gap);
  expect(gaps).toEqual([BLANK_LINE, NO_GAP, SPACE, LINE_BREAK, BLANK_LINE]);
});

/** Each row is one token or gap as different editions set it, the cleaned form first. */
const WORDS = [
  ['কোন', 'ক\u09c7\u09beন', 'ক\u09be\u09c7ন', 'কো\u200cন'],
  ['আমি', 'অ\u09beমি'],
  ['হঠাৎ', 'হঠাত্\u200d'],
  ['বাড\u09bcি', 'বা\u09dcি'],
  ['র্যাব', 'র\u200d্যাব'],
  ['café', 'cafe\u0301', 'ca\u00adfé', '_café_', '\ufeffcafé'],
  ["don't", 'don’t', 'don`t', 'donʼt'],
  ['Việt', 'Vie\u0302\u0323t'],
  ['ёж', 'е\u0308ж'],
  ['한글', '한글'.normalize('NFD')],
  ['میروم', 'می\u200cروم'],
  ['𐌰𐍄𐍄𐌰'],
];
const MARKS = [
  ['।', '৷', '|'],
  ['"', '“', '”', '«', '„'],
  ['-', '--', '–', '—'],
  ['…', '...', '. . .'],
  [','],
];
const GAPS = [
  [' ', '  ', '\t', '\u00a0', '\u3000', ' \u200b'],
  ['\n', '\r\n', '\r', '\u2028', ' \n '],
  ['\n\n', '\r\n\r\n', '\n \n\n'],
];

const setting = (rows) =>
  fc.constantFrom(...rows).chain((row) => fc.tuple(fc.constant(row[0]), fc.constantFrom(...row)));
const editions = fc.array(fc.tuple(setting(WORDS), setting([...MARKS, ['']]), setting(GAPS)), {
  minLength: 1,
});

test('the same text in another edition gives the same tokens, each placed on its own characters', () => {
  fc.assert(
    fc.property(editions, (phrases) => {
      const [clean, other] = [0, 1].map((side) =>
        read(
          phrases
            .flat()
            .map((pair) => pair[side])
            .join(''),
        ),
      );
      const printed = phrases.flatMap(([word, mark]) => [word, mark]).filter(([form]) => form !== '');
      expect(other.map(({ form }) => form)).toEqual(printed.map(([form]) => form));
      expect(other.map(({ gap }) => gap)).toEqual(clean.map(({ gap }) => gap));
      expect(other.map(({ raw }) => raw)).toEqual(printed.map(([, raw]) => raw.replace(/^[_\ufeff]/, '')));
    }),
  );
});

test('in any Unicode, the places are in order and leave out only what is blank', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 40 }), (text) => {
      const { starts, ends } = new Lexicon().tokeniseWithPlaces(text);
      expect([...starts].every((start, i) => start < ends[i] && start >= (ends[i - 1] ?? 0))).toBe(true);
      const between = [0, ...ends].map((end, i) => text.slice(end, starts[i])).join('');
      expect(between).toMatch(/^[\s\p{Cc}\p{Default_Ignorable_Code_Point}_]*$/u);
    }),
  );
});

test('a long text reads as its lines do', () => {
  const line = 'সে বলল, “don’t”—𐌰𐍄𐍄𐌰 . . . 我们喜欢 1999\r\n\r\n';
  const tokens = read(line);
  expect(read(line.repeat(3000))).toEqual(Array.from({ length: 3000 }, () => tokens).flat());
});

test('a run of data is cut into tokens of bounded length, between characters', () => {
  const forms = formsOf('a' + '𐌰'.repeat(50_000));
  expect(forms.join('')).toBe('a' + '𐌰'.repeat(50_000));
  expect(forms.every((form) => form.length <= 1001 && form.isWellFormed())).toBe(true);
});

test('ids hold when lexicons take turns, and with more spellings than the scanner remembers', () => {
  const words = Array.from({ length: 200_000 }, (_, i) =>
    i.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]),
  );
  const [first, second] = [new Lexicon(), new Lexicon()];
  expect(formsOf('b a', second)).toEqual(['b', 'a']);
  expect(formsOf(words.join(' '), first).join()).toBe(words.join());
  expect(formsOf('a c b', second)).toEqual(['a', 'c', 'b']);
  expect(Array.from(first.tokenise(`${words[7]} ${words.at(-1)}`), formOf)).toEqual([7, words.length - 1]);
});
