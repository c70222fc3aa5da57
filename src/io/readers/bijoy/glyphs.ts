/** Stands for র্ until it has been moved in front of its cluster. A noncharacter, so no text holds it. */
export const REPH = '\ufdd0';

/**
 * What SutonnyMJ and its kin draw for each character of Windows-1252. A half form ends in a hasanta and a
 * subjoined form begins with one, so the conjuncts that are built of parts need no entry.
 */
export const GLYPHS = new Map([
  ...pairs('ABCDEFGHIJ', 'অ ই ঈ উ ঊ ঋ এ ঐ ও ঔ'),
  ...pairs('KLMNOPQRSTUVWXYZ_`ab', 'ক খ গ ঘ ঙ চ ছ জ ঝ ঞ ট ঠ ড ঢ ণ ত থ দ ধ ন'),
  ...pairs('cdefghijklmnopqrstu', 'প ফ ব ভ ম য র ল শ ষ স হ ড় ঢ় য় ৎ ং ঃ ঁ'),
  ...pairs('0123456789|\\$ÑÒÓÔÕ', '০ ১ ২ ৩ ৪ ৫ ৬ ৭ ৮ ৯ । ॥ ৳ — “ ” ‘ ’'),
  // Most vowel signs come in several widths.
  ...pairs('vwxyz“–æ~‚ƒ„…†‡ˆ‰Š&©', `া ি ী ু ু ু ু ু ূ ূ ূ ৃ ৃ ে ে ৈ ৈ ৗ ্ ${REPH}`),
  ...pairs('•”˜™š›¤®¯', 'ঙ্ চ্ দ্ দ্ ন্ ন্ ম্ ষ্ স্'),
  ...pairs('‹Œè—Í‘¿’œú^Ÿ¡¦', '্ক ্ক্র ্ণ ্ত ্ত ্তু ্ত্র ্থ ্ন ্প ্ব ্ব ্ব ্ব'),
  ...pairs('¢£¥§¨ª«Ö¬\u00adø', '্ভ ্ভ্র ্ম ্ম ্য ্র ্র ্র ্ল ্ল ্ল'),
  ...pairs('°±²³´µ¶ÿ·¸¹º»¼½', 'ক্ক ক্ট ক্ষ্ম ক্ত ক্ম ক্র ক্ষ ক্ষ ক্স গু গ্গ গ্দ গ্ধ ঙ্ক ঙ্গ'),
  ...pairs('¾ÀÁÂÃÄÅÆÇÈÉÊÐ', 'জ্জ জ্ঝ জ্ঞ ঞ্চ ঞ্ছ ঞ্জ ঞ্ঝ ট্ট ড্ড ণ্ট ণ্ঠ ণ্ড ণ্ড'),
  ...pairs('ËÌÎÏ×ØÙÚÛÜÝ', 'ত্ত ত্থ ত্র দ্দ দ্ধ দ্ব দ্ম ন্ঠ ন্ড ন্ধ ন্স'),
  ...pairs('Þßàáâãäåçéêëìíî', 'প্ট প্ত প্প প্স ব্জ ব্দ ব্ধ ভ্র ম্ফ ল্ক ল্গ ল্ট ল্ড ল্প ল্ফ'),
  ...pairs('ïðñòóôõö÷ùûüýþ', 'শু শ্চ শ্ছ ষ্ণ ষ্ট ষ্ঠ ষ্ফ স্খ স্ট স্ফ হু হৃ হ্ন হ্ম'),
]);

/**
 * Bijoy 2000 gave new glyphs to some codes, and word processors put their own punctuation on others. Where the
 * glyph above could not stand, this is what was meant.
 */
export const OUT_OF_PLACE: [RegExp, string][] = [
  // A PDF names these glyphs by their look-alikes: the minus sign, Greek mu and the bullet operator.
  [/(?<=[A-Za-z¯¤])\u2212/g, '\u00ad'],
  [/\u03bc/g, 'µ'],
  [/\u2219/g, '·'],
  [/(?<![š›¯®¤Kck])Í/g, 'ত্ম'],
  [/(?<![iª«Ö¬\u00adøåÎ¿£])æ/g, 'ম্ন'],
  [/(?<![KMcdejkmng¤¯ú])ø/g, 'স্ন'],
  [/(?<![^\s,;:!?|)])Ð|Ð(?=[\sÐ])(?<![A-Za-z‡†]Ð)/g, '—'],
  [/(?<![¶ÿnYM])è/g, '্ন'],
];

/** These are punctuation too, and are glyphs only beside what they join. */
export const AS_PUNCTUATION = /(?<![š›¯®¤Kck])[‘’—]|”(?![PQT¡])|(?<![^\s,;:!?|(])[“–…]|•(?![K-Ng¶ÿ³µ])/y;

function pairs(codes: string, meanings: string): [string, string][] {
  return meanings.split(' ').map((meaning, i) => [codes[i], meaning]);
}
