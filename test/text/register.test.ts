import { expect, test } from 'vitest';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { nameOfRegister, registerOf } from '../../src/engine/text/register.ts';

const SADHU = 'তাহারা নদীর ধারে বসিয়া কথা বলিতেছিল। বৃষ্টি আসিল, কেহ উঠিল না।';
const CHALIT = 'তারা নদীর ধারে এসে কথা বলছিল। বৃষ্টি এল, কেউ উঠল না।';

const lexicon = new Lexicon();
const of = (text) => registerOf(lexicon, lexicon.tokenise(text));

test('counts the verb forms and pronouns of each register', () => {
  expect(of(SADHU)).toEqual({ sadhu: 6, chalit: 0, share: 1 });
  expect(of(CHALIT)).toEqual({ sadhu: 0, chalit: 6, share: 0 });
  expect([SADHU, SADHU + CHALIT, CHALIT].map(of).map(nameOfRegister)).toEqual(['sadhu', 'mixed', 'chalit']);
});

test.each([
  ['nouns that end like verbs', 'দুনিয়া রাশিয়া মিডিয়া উকিল মিছিল গরিব গাছে কাছে ইচ্ছে মাছি আছে '.repeat(5)],
  ['one marker', 'সে আসিল।'],
  ['English', 'They sat by the river and talked until the rain came.'],
])('says nothing of %s', (_, text) => {
  expect(of(text)).toBeNull();
});
