import { fromUnits } from './vocabulary.ts';

/** The scheme of Anisuzzaman and Salam (2018), in which case carries meaning. */
const CONSONANTS =
  'ক k খ kh গ g ঘ gh ঙ Ng চ C ছ ch জ j ঝ jh ঞ NG ট T ঠ Th ড D ঢ Dh ণ N ত t থ th দ d ধ dh ন n ' +
  'প p ফ f ব b ভ v ম m য z র r ল l শ sh ষ Sh স s হ h \u09dc R \u09dd Rh \u09df y ৎ TH ং ng ঃ : ঁ cb';
const VOWELS = 'অ o আ a ই i ঈ I উ u ঊ U ঋ rri এ E ঐ OI ও O ঔ OU';
const SIGNS = 'া a ি i ী I ু u ূ U ৃ rri ে e ৈ OI ো O ৌ OU ্ ';

const BENGALI_BLOCK = 0x980;
const letters: ({ spelling: string; isConsonant: boolean; isSign: boolean } | undefined)[] = [];
for (const table of [CONSONANTS, VOWELS, SIGNS]) {
  for (const [, letter, spelling] of table.matchAll(/(\S) (\S*)/g)) {
    letters[letter.charCodeAt(0) - BENGALI_BLOCK] = {
      spelling,
      isConsonant: table === CONSONANTS,
      isSign: table === SIGNS,
    };
  }
}

/** Romanises the Bengali letters of cleaned text and leaves all else as it is. */
export function romanise(cleaned: string): string {
  // NFC keeps these three apart from their dots.
  const text = cleaned
    .replaceAll('ড\u09bc', '\u09dc')
    .replaceAll('ঢ\u09bc', '\u09dd')
    .replaceAll('য\u09bc', '\u09df');
  const roman = new Uint16Array(4 * text.length);
  let length = 0;
  let afterConsonant = false;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    const letter = isBengali(unit) ? letters[unit - BENGALI_BLOCK] : undefined;
    if (letter) {
      if (afterConsonant && !letter.isSign) roman[length++] = 'o'.charCodeAt(0);
      for (let j = 0; j < letter.spelling.length; j++) roman[length++] = letter.spelling.charCodeAt(j);
    } else roman[length++] = unit;
    afterConsonant = letter?.isConsonant ?? false;
  }
  return fromUnits(roman.subarray(0, length));
}

export function isBengali(codePoint: number): boolean {
  return codePoint >> 7 === BENGALI_BLOCK >> 7;
}
