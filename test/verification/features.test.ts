import { expect, test } from 'vitest';
import { MASK } from '../../src/engine/features/masking.ts';
import { verifyCase } from '../../src/index.ts';
import {
  VERIFIERS,
  VERIFY_SETTINGS,
  resolveVerifySettings,
  settingsInEffect,
} from '../../src/options/verification.ts';
import { argumentsOf } from '../../src/report/command.ts';
import { generateCase } from './material.ts';

const { known, own, reference } = generateCase(3);
const findingOf = async (options, questioned = own) =>
  (await verifyCase({ known, questioned, reference }, options)).finding;

test.each(Object.keys(VERIFIERS))(
  '%s, style only, is blind to a change of topic and shows what it read',
  async (method) => {
    const about = (topic) => findingOf({ method, styleOnly: true }, { ...own, text: `${topic} ${own.text}` });
    const [whales, boats] = [await about('whale harpoon'), await about('boat oar')];
    expect(boats.passages).toEqual(whales.passages);
    expect(whales.passages.find(({ position }) => position === 1).text).toMatch(
      new RegExp(`^${MASK} ${MASK} `),
    );
  },
);

test.each([
  [{ features: 'words' }, /^\S+$/],
  [{ features: 'word-ngrams' }, /^\S+ \S+$/],
  [{ features: 'affixes', ngram: 2 }, /^(-..|..-)$/],
  [{ features: 'classes', ngram: 1 }, /^\S+$/],
  [{ ngram: 2, dropSpaces: true }, /^[^␣]{2}$/],
])('impostors weighs the features of %j', async (options, shape) => {
  const { features } = await findingOf({ ...options, rounds: 10 });
  expect(features.length).toBeGreaterThan(5);
  expect(features.filter(({ text }) => !shape.test(text))).toEqual([]);
});

test('impostors counts only the words of a list, and refuses one that the reference lacks', async () => {
  const words = (await findingOf({ features: 'words', rounds: 10 })).features
    .slice(0, 3)
    .map(({ text }) => text);
  const { features } = await findingOf({ wordList: words.join('\n'), rounds: 10 });
  expect(words).toEqual(expect.arrayContaining(features.map(({ text }) => text)));
  await expect(findingOf({ wordList: 'qq,zz' })).rejects.toThrow('no feature in common');
});

test('a choice of features brings its method, and is reported and repeated', () => {
  const settings = resolveVerifySettings({ ngram: 3, lowerCase: true });
  expect(settingsInEffect(settings)).toEqual({ rounds: 100, ngram: 3, lowerCase: true });
  expect(argumentsOf(VERIFY_SETTINGS, settings).join(' ')).toBe('--method impostors --ngram 3 --lower-case');
});

test('an option may be named by its flag', () => {
  expect(resolveVerifySettings({ method: 'cosine-overlap', fixedThresholds: true }).fit).toBe(false);
});
