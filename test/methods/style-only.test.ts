import { describe, expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { Attributor, METHODS, decodeModel, encodeModel, evaluate, trainModel } from '../../src/index.ts';

const TOPICS = ['whaling harpoon', 'নৌকা মাঝি', 'cricket wicket'];
const withTopic = (text, topic) => `${`${TOPICS[topic]} `.repeat(8)}${text}`;
/** Each author has a topic, which is frequent in their works but found in few segments. */
const CORPUS = generateCorpus(3, 3, 2000).map((work, i) => ({ ...work, text: withTopic(work.text, i % 3) }));
const QUERY = generateCorpus(3, 4, 200).at(-3).text;

describe.each(METHODS)('$id, style only', ({ id: method, settings: declared }) => {
  const settings = { styleOnly: true, ...('trees' in declared && { trees: 2 }) };

  test('is remembered by the model, and scores a text alike whatever its topic', async () => {
    const attributor = new Attributor(
      decodeModel(encodeModel(await trainModel(CORPUS, { method, settings }))),
    );
    const scores = (topic) => attributor.attribute(withTopic(QUERY, topic)).ranking.map(({ score }) => score);
    expect(scores(1)).toEqual(scores(0));
    expect(scores(2)).toEqual(scores(0));
  });
});

test('the evidence marks what was masked, and names no masked word', async () => {
  const explain = async (styleOnly) => {
    const model = await trainModel(CORPUS, { method: 'naive-bayes', settings: { styleOnly } });
    return new Attributor(model).explain(withTopic(QUERY, 0), ...model.authors);
  };
  const [plain, styleOnly] = await Promise.all([false, true].map(explain));
  expect(plain.masked).not.toContain(1);
  expect(plain.tellingWords.map(({ word }) => word)).toContain('harpoon');
  expect(styleOnly.masked.subarray(0, 16)).not.toContain(0);
  expect(styleOnly.masked).toContain(0);
  expect(styleOnly.tellingWords.map(({ word }) => word)).not.toContain('harpoon');
});

test('an evaluation sets both side by side, and only the unmasked one is helped by the topic', async () => {
  const oneHand = generateCorpus(1, 12, 1500).map((work, i) => ({
    ...work,
    author: TOPICS[i % 3],
    text: withTopic(work.text, i % 3),
  }));
  const compare = [{ method: 'tfidf', settings: { styleOnly: true } }];
  const { accuracy, compared } = await evaluate(oneHand, { method: 'tfidf', compare });
  expect(accuracy).toBeGreaterThan(compared[0].accuracy + 0.3);
});
