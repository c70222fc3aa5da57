// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { Explorer, evaluate, views } from '../../src/index.ts';
import { inEnglish } from '../../src/notice.ts';
import * as Options from '../../src/options/exploration.ts';
import { holds, resolveSettings, wordsOf } from '../../src/options/settings.ts';
import { wordVariant } from '../../src/report/changes.ts';
import { captionOf, nameOf } from '../../src/report/evaluation/name.ts';
import { reportOf } from '../../src/report/evaluation/report.ts';
import { fileName } from '../../src/ui/download.ts';
import * as Descriptions from '../../src/ui/screens/explore/descriptions.ts';
import { presetOptionsOf } from '../../src/ui/screens/evaluate/form.ts';

const CORPUS = generateCorpus(3, 2, 300);
const explorer = new Explorer(CORPUS);
const TEXTS = {
  dropLines: '^x',
  groupBy: 'disputed',
  wordList: 'be, bi',
  stopList: 'be',
  search: 'b',
  pasted: 'be bi bo bu',
};
const NUMBERS = {
  top: 50,
  L: 50,
  culling: 50,
  strength: 90,
  fewest: 100,
  step: 20,
  sampleWords: 70,
  samplesPerWork: 2,
};

function another(name, setting, value) {
  if (setting.kind === 'flag') return !value;
  if (setting.kind === 'text') return TEXTS[name] ?? (name === 'only' ? 'author 0, author 2' : 'author 2');
  return setting.kind === 'choice'
    ? wordsOf(setting).find((word) => word !== value)
    : (NUMBERS[name] ?? value + 2);
}

test.each([
  ['cluster', 'describeTree', 'CLUSTER', { tree: 'consensus' }],
  ['project', 'describeMap', 'MAP', { projection: 'mds', unit: 'samples', sampleWords: 100 }],
  ['network', 'describeNetwork', 'NETWORK', { measure: 'cng', features: 'characters' }],
  ['heatMap', 'describeHeatMap', 'HEAT_MAP', { features: 'word-ngrams' }],
  ['scatter', 'describeScatter', 'SCATTER', {}],
  ['keywords', 'describeKeywords', 'KEYWORDS', {}],
  ['featureTable', 'describeFeatures', 'FEATURE_TABLE', { wordList: 'be, bo, bu, ba' }],
  ['textMeasures', 'describeMeasures', 'TEXT_MEASURES', {}],
])(
  'every setting of %s shows in its caption and in its file’s name',
  async (view, describe, options, base) => {
    const declared = Options[options];
    const tell = async (given) => {
      const answer = { view: await views[view](explorer, given), request: resolveSettings(declared, given) };
      const { caption, name } = Descriptions[describe](answer);
      return [caption, fileName(name, 'svg')];
    };
    const [usual, told] = [resolveSettings(declared, base), await tell(base)];
    const unsaid = [];
    for (const [name, setting] of Object.entries(declared)) {
      if (!holds(setting.when, usual)) continue;
      const changed = await tell({ ...base, [name]: another(name, setting, usual[name]) });
      if (changed.some((words, i) => words === told[i])) unsaid.push(name);
    }
    expect(unsaid).toEqual([]);
  },
);

const reportOn = async (options, corpus = CORPUS) =>
  reportOf({ source: { revision: '' }, isComplete: true, evaluation: await evaluate(corpus, options) });

test('an evaluation says what differs from the default, and its methods how they differ', async () => {
  const settings = { top: 300, lowerCase: false };
  const report = await reportOn({
    method: 'delta',
    settings,
    seed: 7,
    compare: [{ method: 'delta', settings: { styleOnly: true } }],
  });
  const names = ['Delta (Most frequent: 300; Lower case: no)', 'Delta (Style only)'];
  expect(report.methods.map((method) => wordVariant(method, inEnglish))).toEqual(names);
  expect(captionOf(report, inEnglish)).toContain(`${names[0]} · Whole works were held out`);
  expect(captionOf(report, inEnglish)).toContain('The seed was 7.');
  expect(nameOf(report, inEnglish)).toBe(`${names[0]} · Held-out works · 6 × 300 words · Seed: 7`);
});

test('a caption does not claim whole works where an only work was cut up', async () => {
  const caption = captionOf(await reportOn({ method: 'delta' }, generateCorpus(2, 1, 900)), inEnglish);
  expect(caption).toContain('only work was cut into blocks');
  expect(caption).not.toContain('Whole works');
});

test('a publication’s name stands alone only over its own method, which its button runs whatever the form holds', async () => {
  const titleOf = async (options) => wordVariant((await reportOn(options)).title, inEnglish);
  const form = { split: 'works', target: 'genre', passage: 50, sample: 1 };
  expect(await titleOf(presetOptionsOf(form, { preset: 'tfidf', split: 'works' }))).toBe(
    'TF-IDF author vectors',
  );
  expect(await titleOf({ preset: 'tfidf', passage: 50, settings: { styleOnly: true } })).toBe(
    'TF-IDF author vectors (Style only; What to score: 50)',
  );
});
