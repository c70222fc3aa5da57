import { expect, test } from 'vitest';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { romanise } from '../../src/engine/text/romanise.ts';

// Romanised words printed by Anisuzzaman and Salam (2018). Between them they use every letter that the paper does.
const PAIRS = {
  আইনপরীক্ষায়: 'ainoporIkShay',
  'চোখে-মুখে': 'COkhe-mukhe',
  সিংহদ্বার: 'singohodbar',
  স্কলারশিপও: 'skolaroshipoO',
  তোরঙ্গ: 'tOroNgg',
  ধরণের: 'dhoroNer',
  দৃষ্টির: 'drriShTir',
  বদঅভ্যাস: 'bodoovzas',
  ফাঁক: 'facbok',
  উৎসাহ: 'uTHosah',
  ঝড়মত্ত: 'jhoRomott',
  ছেলের: 'cheler',
  মাথা: 'matha',
  এক: 'Ek',
  আজ: 'aj',
  নিঃশ্বাস: 'ni:oshbas',
  শীঘ্র: 'shIghr',
  পাঁচ: 'pacboC',
  বিচিত্র: 'biCitr',
  খাওয়া: 'khaOya',
};

function romaniseRaw(text) {
  const lexicon = new Lexicon();
  return romanise(lexicon.text(lexicon.tokenise(text)));
}

test.each(['NFC', 'NFD'])('the paper’s words are romanised as it prints them, from %s', (form) => {
  expect(Object.keys(PAIRS).map((word) => romaniseRaw(word.normalize(form)))).toEqual(Object.values(PAIRS));
});

test('letters with a dot are the same whether typed as one character or two', () => {
  expect(romaniseRaw('বা\u09dcি গা\u09dd যা\u09df')).toBe('baRi gaRh zay');
  expect(romaniseRaw('বাড\u09bcি গাঢ\u09bc যায\u09bc')).toBe('baRi gaRh zay');
});

test('other scripts, digits and punctuation stay', () => {
  expect(romaniseRaw('কলম, pen ১২।')).toBe('kolom, pen ১২।');
});
