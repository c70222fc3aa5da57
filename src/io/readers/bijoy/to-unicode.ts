import { AS_PUNCTUATION, GLYPHS, OUT_OF_PLACE, REPH } from './glyphs.ts';

const CONSONANT = '[ক-হ\u09dc-\u09df]\u09bc?';
/** A syllable as it is drawn: the vowel sign on its left, the consonants, and all that sits on or after them. */
const SYLLABLE = new RegExp(
  `(?:([িেৈ])(ঁ)?)?(${CONSONANT}(?:্${CONSONANT}){0,5})((?:[াীুূৃৗঁ${REPH}]|্[যরবল]){0,8})`,
  'g',
);

/** Bijoy holds glyphs in the order they are drawn, and Unicode letters in the order they are spoken. */
export function toUnicode(typed: string): string {
  const known = new Map<string, string>();
  return typed.replace(/\S+/g, (word) => known.get(word) ?? known.set(word, convertWord(word)).get(word)!);
}

function convertWord(word: string): string {
  const glyphs = OUT_OF_PLACE.reduce((text, [glyph, meaning]) => text.replace(glyph, meaning), word);
  const drawn = glyphs.replace(/[^]/g, (glyph, at: number) => {
    AS_PUNCTUATION.lastIndex = at;
    return AS_PUNCTUATION.test(glyphs) ? glyph : (GLYPHS.get(glyph) ?? glyph);
  });
  return (
    drawn
      // A half form meets a subjoined one; and a sign that is typed twice is drawn once.
      .replace(new RegExp(`([্ুূৃঁ${REPH}])\\1+`, 'g'), '$1')
      .replace(SYLLABLE, inSpokenOrder)
      .replaceAll(REPH, 'র্')
      .replace(/অ(ঁ?)া/g, 'আ$1')
      .normalize()
  );
}

function inSpokenOrder(_: string, left = '', nasal = '', cluster: string, after: string): string {
  const all = (pattern: RegExp): string => after.match(pattern)?.join('') ?? '';
  // The joiner keeps র‍্য from being read as a reph on য.
  const consonants = (cluster + all(/্./g)).replace(/^র্য/, 'র\u200d্য');
  return (after.includes(REPH) ? 'র্' : '') + consonants + left + all(/[াীুূৃৗ]/g) + (nasal || all(/ঁ/));
}
