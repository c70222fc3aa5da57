import { expect, test } from 'vitest';
import { markSpeech } from '../../src/engine/likeness/speech.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { hands } from '../../src/index.ts';
import { stretchOf } from './material.ts';

test('an insert by another writer is found, with the habits that change there', () => {
  const parts = [
    stretchOf('obama', 3, 0, 2500),
    stretchOf('grant', 2, 0, 1500),
    stretchOf('obama', 3, 2500, 4000),
  ];
  const text = parts.join(' ');
  const found = hands(text);
  expect(found.hands.map(({ hand }) => hand)).toEqual([1, 2, 1]);
  expect(Math.abs(found.hands[1].firstWord - 2500)).toBeLessThan(300);
  expect(Math.abs(found.hands[1].endWord - 4000)).toBeLessThan(300);
  expect(found.hands.map(({ firstWord }) => firstWord).concat(found.words)).toEqual([
    0,
    ...found.hands.map(({ endWord }) => endWord),
  ]);
  const [{ habits }] = found.habits;
  expect(habits.length).toBeGreaterThan(2);
  for (const { passage } of habits) expect(text).toContain(passage[1]);
});

test('one writer’s texts are seldom split', () => {
  const texts = ['jackson', 'grant', 'coolidge', 'obama'].flatMap((name) =>
    [1, 2].map((place) => stretchOf(name, place, 0, 4000)),
  );
  expect(texts.filter((text) => hands(text).hands.length > 1).length).toBeLessThanOrEqual(1);
});

test.each([
  ['', []],
  ['A few words only.', [{ hand: 1, firstWord: 0, endWord: 4 }]],
])('“%s” is too short to be tested', (text, expected) => {
  expect(hands(text)).toMatchObject({ hands: expected, errors: null });
});

test('a text of one repeated word has one hand and a finite curve', () => {
  const found = hands('word '.repeat(3000));
  expect(found.hands).toHaveLength(1);
  expect(found.points.every(({ difference }) => Number.isFinite(difference))).toBe(true);
});

test.each([
  ['He said, “come here,” and left.', 'come here'],
  ['Er sagte: »komm her« und ging.', 'komm her'],
  ['She waited.\n— Come here.\nHe came.', 'Come here'],
  ["It's John's, isn't it.", ''],
])('the speech in %j is “%s”', (text, spoken) => {
  const lexicon = new Lexicon();
  const tokens = lexicon.tokenise(text);
  const marks = markSpeech(lexicon, tokens);
  expect(lexicon.text(tokens.filter((token, i) => marks[i] && lexicon.isWord(token))).trim()).toBe(spoken);
});
