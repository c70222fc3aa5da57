/** Bijoy is Windows-1252 drawn with Bengali glyphs, so no detector finds it: the user picks it. */
export const BIJOY = 'bijoy';

/** What the page offers. The CLI takes any label of the WHATWG Encoding Standard too. */
export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  BIJOY,
  'windows-1250',
  'windows-1251',
  'windows-1252',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'windows-1257',
  'windows-1258',
  'windows-874',
  'iso-8859-2',
  'iso-8859-7',
  'koi8-r',
  'macintosh',
  'gb18030',
  'big5',
  'shift_jis',
  'euc-jp',
  'euc-kr',
];

/** Bijoy draws the commonest vowel signs, া and ি, with v and w. No language uses both letters so much. */
export function looksLikeBijoy(text: string): boolean {
  const letters = text.slice(0, 1000).replace(/[^A-Za-z]+/g, '');
  const shareOf = (letter: string): number => (letters.split(letter).length - 1) / letters.length;
  return letters.length >= 60 && shareOf('v') > 0.07 && shareOf('w') > 0.025;
}
