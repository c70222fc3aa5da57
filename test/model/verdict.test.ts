import { describe, expect, test } from 'vitest';
import { overallReliability, reliabilityOf } from '../../src/engine/attribution/reliability.ts';
import { mean } from '../../src/engine/numeric/arrays.ts';
import { softmax } from '../../src/engine/numeric/softmax.ts';
import {
  Attributor,
  UserError,
  decodeModel,
  encodeModel,
  overallRanking,
  romanise,
  trainModel,
} from '../../src/index.ts';
import { addressesOf, isHeldOut, passagesOf } from './addresses.ts';
import { BENGALI, UNKNOWN } from './corpus.ts';

const CANDIDATES = ['jefferson', 'monroe', 'jackson'];
const KNOWN = addressesOf(CANDIDATES).filter((address) => !isHeldOut(address));
const OWN = passagesOf(addressesOf(CANDIDATES).filter(isHeldOut), 500);
/** Every other president before 1850. They are hard outsiders: Van Buren is as like Jackson as Jackson himself is. */
const CONTEMPORARIES = ['washington', 'adams', 'madison', 'buren', 'tyler', 'polk', 'taylor'];
const OUTSIDERS = passagesOf(addressesOf(CONTEMPORARIES, 2100), 500);
const MODERN = passagesOf(addressesOf(['obama'], 2100), 500);

const open = async (documents, options) =>
  new Attributor(decodeModel(encodeModel(await trainModel(documents, options))));
const shareOf = (attributor, passages, holds, options) =>
  mean(passages.map(({ author, text }) => Number(holds(attributor.attribute(text, options), author))));
const isNamed = ({ verdict }) => verdict === 'author';
const isRightlyNamed = (answer, author) => isNamed(answer) && answer.ranking[0].author === author;

// Delta's margins tell least about an outsider.
describe.each([
  ['blend', 0.5, 0.2],
  ['naive-bayes', 0.3, 0.2],
  ['delta', 0.25, 0.25],
])('%s among three candidates', async (method, leastNamed, mostOutsiders) => {
  const attributor = await open(KNOWN, { method });

  test('names few outsiders, and many of the candidates', () => {
    expect(shareOf(attributor, OUTSIDERS, isNamed)).toBeLessThan(mostOutsiders);
    expect(shareOf(attributor, OWN, isRightlyNamed)).toBeGreaterThan(leastNamed);
  });

  test('gives someone else far more than their prior for a text of another age, and cites no record', () => {
    for (const { text } of MODERN) {
      const answer = attributor.attribute(text);
      expect(answer).toMatchObject({ remedy: 'like-texts', record: null });
      expect(answer.reasons[0]).toBe('unlike-leader');
      expect(answer.ranking).toHaveLength(3);
    }
    expect(shareOf(attributor, MODERN, ({ someoneElse }) => someoneElse)).toBeGreaterThan(0.4);
  });

  test('flattens the probabilities of that text even among the candidates', () => {
    const asTheMethodSays = mean(
      MODERN.map(({ text }) => Math.max(...softmax(attributor.examine(text).logits))),
    );
    expect(shareOf(attributor, MODERN, ({ ranking }) => ranking[0].probability)).toBeLessThan(
      asTheMethodSays - 0.03,
    );
  });
});

describe('the default', async () => {
  const attributor = await open(KNOWN);

  test.each([15, 100])('is calibrated among the candidates, at %i words', (words) => {
    const passages = passagesOf(addressesOf(CANDIDATES).filter(isHeldOut), words);
    const leaders = passages.map(({ text }) => attributor.attribute(text).ranking[0]);
    const right = leaders.map(({ author }, i) => author === passages[i].author);
    expect(reliabilityOf(leaders, right).calibrationError).toBeLessThan(0.07);
  });

  test.each([15, 100])('is calibrated with outsiders, at %i words', (words) => {
    const asked = [...addressesOf(CANDIDATES).filter(isHeldOut), ...addressesOf(CONTEMPORARIES, 1000)];
    const outcomes = passagesOf(asked, words).map(({ author, text }) => {
      const [leader] = overallRanking(attributor.attribute(text));
      return { ...leader, isRight: leader.author === author, isOutsider: !CANDIDATES.includes(author) };
    });
    expect(overallReliability(outcomes).calibrationError).toBeLessThan(0.1);
  });

  test('does not name the leader of a text far from every candidate', () => {
    const shouted = OWN[0].text
      .replaceAll(/\w+/g, (word, place) => (place % 3 ? word : 'I'))
      .replaceAll('.', '!');
    expect(attributor.attribute(shouted)).toMatchObject({
      verdict: expect.stringMatching(/^(unsure|none)$/),
      reasons: expect.arrayContaining(['unlike-leader']),
    });
  });

  test('grows no surer of an outsider as the text grows', () => {
    const wholes = addressesOf(CONTEMPORARIES, 10_000);
    expect(shareOf(attributor, wholes, isNamed)).toBeLessThan(0.15);
  });

  test('lets the prior move someone else alone, and the verdict follow the probabilities', () => {
    for (const { text } of [...OWN.slice(0, 10), ...OUTSIDERS.slice(0, 10)]) {
      const answers = [0, 0.05, 0.25, 0.9].map((outsiderPrior) =>
        attributor.attribute(text, { outsiderPrior }),
      );
      expect(attributor.attribute(text, { closedSet: true })).toEqual(answers[0]);
      expect(attributor.attribute(text)).toEqual(answers[2]);
      expect(answers[0].someoneElse).toBe(0);
      answers.slice(1).forEach((answer, i) => {
        expect(answer.someoneElse).toBeGreaterThan(answers[i].someoneElse);
        expect(answer.ranking).toEqual(answers[0].ranking);
        expect(isNamed(answer)).toBe(overallRanking(answer)[0].probability >= 0.9);
        expect(answer.verdict === 'none').toBe(answer.someoneElse > 0.5);
      });
    }
  });

  test('advises a longer text only for a short one', () => {
    const remedies = (words) =>
      passagesOf(OUTSIDERS, words).map(({ text }) => attributor.attribute(text).remedy);
    expect(remedies(30)).toContain('longer-text');
    expect(remedies(500)).not.toContain('longer-text');
    expect(remedies(500)).toContain('other-writers');
  });

  test('names no fewer of the candidates for being given other writers', async () => {
    const others = addressesOf(
      ['fillmore', 'pierce', 'buchanan', 'lincoln', 'grant', 'hayes', 'arthur', ...CONTEMPORARIES],
      1500,
    );
    const advised = await open([...KNOWN, ...others.map((address) => ({ ...address, otherWriter: true }))]);
    expect(shareOf(advised, OWN, isRightlyNamed)).toBeGreaterThanOrEqual(
      shareOf(attributor, OWN, isRightlyNamed),
    );
  });

  test('does not name the one English candidate for any English text', async () => {
    const mixed = await open([
      ...addressesOf(['jefferson']),
      ...BENGALI.filter(({ author }) => author === BENGALI.at(-1).author),
    ]);
    expect(shareOf(mixed, [...OUTSIDERS, ...MODERN], isNamed)).toBeLessThan(0.1);
  });

  test('does not give the texts of an author known by 200 words to a large one, in a closed set', async () => {
    const lopsided = await open([...addressesOf(['jackson'], 5000), addressesOf(['buren'], 200)[0]]);
    const passages = passagesOf(addressesOf(['buren']).slice(1), 500);
    const isWronglyNamed = (answer, author) => isNamed(answer) && !isRightlyNamed(answer, author);
    expect(shareOf(lopsided, passages, isWronglyNamed, { closedSet: true })).toBeLessThan(0.1);
  });

  test('never names other writers, and learns from them whom not to name', async () => {
    const others = addressesOf(['buren', 'tyler']).map((address) => ({ ...address, otherWriter: true }));
    const warned = await open([...KNOWN, ...others.filter((address) => !isHeldOut(address))]);
    const theirs = passagesOf(others.filter(isHeldOut), 500);
    expect(warned.model.authors).toEqual(CANDIDATES.toSorted());
    expect(shareOf(warned, theirs, ({ ranking }) => ranking.length === 3)).toBe(1);
    expect(shareOf(warned, theirs, isNamed)).toBeLessThan(0.1);
    expect(shareOf(warned, theirs, ({ reasons }) => reasons.includes('other-writer'))).toBeGreaterThan(0.3);
  });

  test('does not let an author with twelve times the text draw the other’s passages', async () => {
    const [large, small] = [addressesOf(['jackson'], 6000), addressesOf(['monroe'], 500)];
    const uneven = await open([...large, ...small].filter((address) => !isHeldOut(address)));
    for (const author of ['jackson', 'monroe']) {
      const passages = passagesOf(addressesOf([author]).filter(isHeldOut), 100);
      expect(shareOf(uneven, passages, ({ ranking }) => ranking[0].author === author)).toBeGreaterThan(0.6);
    }
  });

  test('refuses an author or an option that it does not have', () => {
    expect(() => attributor.explain(OWN[0].text, 'jefferson', 'nobody')).toThrow(UserError);
    expect(() => attributor.attribute(OWN[0].text, { closed: true })).toThrow(UserError);
    expect(() => attributor.attribute(OWN[0].text, { outsiderPrior: 1 })).toThrow(UserError);
  });
});

test('holds back where most candidates are known only in another Bengali register', async () => {
  const attributor = await open(BENGALI);
  const sadhu = UNKNOWN.map((text) => attributor.attribute(text, { closedSet: true })).find(
    ({ register }) => register === 'sadhu',
  );
  expect(sadhu).toMatchObject({
    verdict: 'unsure',
    reasons: expect.arrayContaining(['register']),
    record: null,
  });
});

test('Fusion finds a passage as like its author in Latin letters as in Bengali', async () => {
  const attributor = await open(BENGALI, { method: 'fusion' });
  for (const text of UNKNOWN) {
    const [written, romanised] = [text, romanise(text.normalize())].map(
      (own) => attributor.examine(own).likeness,
    );
    expect(romanised.typicality).toBeCloseTo(written.typicality, 0);
  }
});
