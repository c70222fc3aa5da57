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
