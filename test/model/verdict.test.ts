import { describe, expect, test } from 'vitest';
import { reliabilityOf } from '../../src/engine/attribution/reliability.ts';
import { mean } from '../../src/engine/numeric/arrays.ts';
import { Attributor, UserError, decodeModel, encodeModel, trainModel } from '../../src/index.ts';
import { addressesOf, isHeldOut, passagesOf } from './addresses.ts';
import { BENGALI, UNKNOWN } from './corpus.ts';

const CANDIDATES = ['jefferson', 'monroe', 'jackson'];
const KNOWN = addressesOf(CANDIDATES).filter((address) => !isHeldOut(address));
const OWN = passagesOf(addressesOf(CANDIDATES).filter(isHeldOut), 500);
/** Of the same decades and on the same affairs. */
const OUTSIDERS = passagesOf(addressesOf(['madison', 'buren', 'tyler'], 2100), 500);
const MODERN = passagesOf(addressesOf(['obama'], 2100), 500);

const open = async (documents, options) =>
  new Attributor(decodeModel(encodeModel(await trainModel(documents, options))));
const shareOf = (attributor, passages, holds, options) =>
  mean(passages.map(({ author, text }) => Number(holds(attributor.attribute(text, options), author))));
const isNamed = ({ verdict }) => verdict === 'author';
const isRightlyNamed = (answer, author) => isNamed(answer) && answer.ranking[0].author === author;

// Delta's margins tell least about an outsider.
describe.each([
  ['blend', 0.2],
  ['naive-bayes', 0.15],
  ['delta', 0.25],
])('%s among three candidates', async (method, mostNamed) => {
  const attributor = await open(KNOWN, { method });

  test('names few outsiders, and many of the candidates', () => {
    expect(shareOf(attributor, OUTSIDERS, isNamed)).toBeLessThan(mostNamed);
    expect(shareOf(attributor, OWN, isRightlyNamed)).toBeGreaterThan(0.3);
  });

  test('names nobody for another age, even in a closed set, and cites no record', () => {
    for (const { text } of MODERN) {
      const { reasons, record, ranking } = attributor.attribute(text, { closedSet: true });
      expect(reasons).toContain('unlike-leader');
      expect(record).toBeNull();
      expect(ranking).toHaveLength(3);
    }
  });
});

describe('the default', async () => {
  const attributor = await open(KNOWN);

  test.each([15, 100])('is calibrated on unseen works, at %i words', (words) => {
    const passages = passagesOf(addressesOf(CANDIDATES).filter(isHeldOut), words);
    const answers = passages.map(({ text }) => attributor.attribute(text));
    const { calibrationError } = reliabilityOf(
      answers.map(({ verdict, ranking }) => ({ verdict, probability: ranking[0].probability })),
      answers.map(({ ranking }, i) => ranking[0].author === passages[i].author),
    );
    expect(calibrationError).toBeLessThan(0.06);
  });

  test('says of a text far from every candidate that it is by none', () => {
    const shouted = OWN[0].text
      .replaceAll(/\w+/g, (word, place) => (place % 3 ? word : 'I'))
      .replaceAll('.', '!');
    expect(attributor.attribute(shouted)).toMatchObject({
      verdict: 'none',
      reasons: expect.arrayContaining(['unlike-leader']),
    });
  });

  test('grows no surer of an outsider as the text grows', () => {
    const wholes = addressesOf(['madison', 'buren', 'tyler'], 10_000);
    expect(shareOf(attributor, wholes, isNamed)).toBeLessThan(0.15);
  });

  test('in a closed set, names just those that it held back for an outsider', () => {
    const texts = [...OWN, ...OUTSIDERS].map(({ text }) => text);
    const reasons = texts.map((text) => attributor.attribute(text).reasons);
    expect(reasons).toContainEqual(['outsider-possible']);
    expect(texts.map((text) => attributor.attribute(text, { closedSet: true }).reasons)).toEqual(
      reasons.map((own) => own.filter((reason) => reason !== 'outsider-possible')),
    );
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
