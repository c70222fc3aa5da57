import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { deviation, mean, transpose } from 'd3-array';
import { nearestNeighbours } from '../../src/engine/exploration/neighbours.ts';
import { generateCorpus, toJsonLines } from '../generated.ts';
import { hasPeers, hasShared, lekhok, peer, scratch, shared, type Suite, type Table } from '../measure.ts';
import { withPage } from '../page.ts';

type Step = [name: string, settings: Record<string, string | number | boolean>];

const NOVELS = shared('corpora/english-novels.zip');

const NOVEL_STEPS: Step[] = [
  ['first tree, with reading and counting', { view: 'tree' }],
  ['500 words', { top: 500 }],
  ['Burrows’s Delta', { measure: 'burrows' }],
  ['average linkage', { linkage: 'average' }],
  ['culling', { culling: 50 }],
  ['case kept', { lowerCase: false }],
  ['no pronouns', { dropPronouns: 'eng' }],
  ['from rank 50', { fromRank: 50 }],
  ['style only, with counting', { styleOnly: true, fromRank: 1 }],
  ['word pairs, with counting', { styleOnly: false, features: 'word-ngrams' }],
  ['affixes, with counting', { features: 'affixes' }],
  ['punctuation, with counting', { features: 'punctuation' }],
  ['authors', { features: 'words', unit: 'authors' }],
  ['consensus of eleven trees', { unit: 'works', tree: 'consensus' }],
  ['heat map', { view: 'heat-map' }],
  ['heat map, 1,000 words', { top: 1000 }],
  ['PCA', { view: 'map' }],
  ['PCA, 2,000 words', { top: 2000 }],
  ['MDS', { projection: 'mds' }],
  ['network', { view: 'network' }],
  ['network, k = 5', { k: 5 }],
  ['first telling words, with counting', { view: 'words' }],
  ['log-likelihood', { keyness: 'log-likelihood' }],
  ['shorter segments', { segmentWords: 1000 }],
  ['first CNG scatter, with counting 3- and 4-grams', { view: 'scatter' }],
  ['L = 1,000', { L: 1000 }],
  ['shared n-grams', { cng: 'cng-shared' }],
  ['n = 5, with counting', { n2: 5 }],
];

const CROWD_STEPS: Step[] = [
  ['first PCA, with reading and counting', { view: 'map', unit: 'documents' }],
  ['PCA, 900 words', { top: 900 }],
  ['MDS', { projection: 'mds' }],
  ['heat map', { view: 'heat-map' }],
  ['network', { view: 'network' }],
  ['tree', { view: 'tree' }],
];

const distances = (...args: string[]): ReturnType<typeof lekhok> => lekhok(['distances', ...args, '--json']);
const generated = (name: string, ...shape: Parameters<typeof generateCorpus>): string =>
  scratch(`explore-${name}.jsonl`, toJsonLines(generateCorpus(...shape)));

const suite: Suite = async function* () {
  const [small, large] = [generated('small', 25, 3, 4000), generated('large', 25, 3, 40_000)];
  if (hasShared) yield novels();
  if (hasShared) yield featureChoices();
  if (hasShared) yield federalistTable();
  if (hasShared) yield sanskrit();
  yield scaling(small, large);
  yield await inPage('75 novels', hasShared ? NOVELS : large, NOVEL_STEPS);
  const crowd = hasShared ? shared('tasks/reuters-c50/train.jsonl') : generated('crowd', 50, 50, 500);
  yield await inPage('2,500 documents', crowd, CROWD_STEPS);
};
export default suite;

function novels(): Table {
  const { seconds, peakMB, stdout } = distances(NOVELS, '--measure', 'cosine-delta', '--top', '1000');
  const theirs = hasPeers ? peer('bayes', 'english-novels').seconds : null;
  return {
    title: 'distances on english-novels.zip, whole process, against scikit-learn’s naive Bayes on the task',
    header: ['Nearest by the same author', 'Seconds', 'Peak MB', 'Peer', 'Share of its time'],
    rows: [
      [
        nearestBySameAuthor(stdout),
        seconds.toFixed(2),
        peakMB,
        theirs?.toFixed(2) ?? '',
        theirs ? (seconds / theirs).toFixed(2) : '',
      ],
    ],
  };
}

function nearestBySameAuthor(json: string): string {
  const { authors, matrix } = JSON.parse(json);
  const alike = nearestNeighbours(matrix.flat(), 1).filter(([other], i) => authors[other] === authors[i]);
  return `${alike.length} of ${authors.length}`;
}

function featureChoices(): Table {
  const kinds = ['word-ngrams', 'characters', 'affixes', 'punctuation'].map((kind) => `--features ${kind}`);
  return {
    title: 'Choices of features on english-novels.zip, with Cosine Delta',
    header: ['Flags', 'Nearest by the same author'],
    rows: [...kinds, '--drop-pronouns eng', '--style-only'].map((flags) => [
      flags,
      nearestBySameAuthor(lekhok(['distances', NOVELS, ...flags.split(' '), '--json'], 1).stdout),
    ]),
  };
}

function federalistTable(): Table {
  const matrixOf = (...args: string[]): number[][] =>
    JSON.parse(lekhok([...args, shared('corpora/federalist'), '--json'], 1).stdout).matrix;
  const rates = matrixOf('features');
  const deviations = transpose<number>(rates).map((column) => deviation(column)!);
  const errors = matrixOf('distances', '--measure', 'burrows').flatMap((row, a) =>
    row.map((delta, b) =>
      Math.abs(delta - mean(deviations, (sd, i) => Math.abs(rates[a][i] - rates[b][i]) / sd)!),
    ),
  );
  return {
    title: 'Burrows’s formula on the exported features of the Federalist, against distances',
    header: ['Distances', 'Largest difference'],
    rows: [[errors.length, Math.max(...errors).toExponential(1)]],
  };
}

function sanskrit(): Table {
  const expected = JSON.parse(readFileSync(shared('expected/cng-sanskrit.json'), 'utf8'));
  const errorsAt = (measure: string, n: string): number[] => {
    const flags = ['--measure', measure, '--ngram', n, '--as-is', '--json'];
    const { names, matrix } = JSON.parse(
      lekhok(['distances', shared('corpora/sanskrit'), ...flags], 1).stdout,
    );
    return Object.entries<number>(expected[measure][n]).map(([name, distance]) =>
      Math.abs(matrix[names.indexOf('AS')][names.indexOf(name)] - distance),
    );
  };
  return {
    title: 'Distances to AS in the Sanskrit texts, n from 3 to 8, against an independent implementation',
    header: ['Measure', 'Distances', 'Largest difference'],
    rows: ['cng', 'cng-shared'].map((measure) => {
      const errors = Object.keys(expected[measure]).flatMap((n) => errorsAt(measure, n));
      return [measure, errors.length, Math.max(...errors).toFixed(5)];
    }),
  };
}

function scaling(small: string, large: string): Table {
  return {
    title: 'distances on 0.3 M and 3 M generated words',
    header: ['Measure', 'Small (s)', 'Large (s)', 'Small (MB)', 'Large (MB)'],
    rows: ['cosine-delta', 'cng'].map((measure) => {
      const runs = [small, large].map((corpus) => distances(corpus, '--measure', measure));
      return [measure, ...runs.map(({ seconds }) => seconds.toFixed(2)), ...runs.map(({ peakMB }) => peakMB)];
    }),
  };
}

function inPage(name: string, corpus: string, steps: Step[]): Promise<Table> {
  return withPage(async (page) => {
    await page.getByLabel('Add files').setInputFiles(corpus);
    await page.getByRole('table', { name: 'Authors' }).waitFor();
    // Training would compete for the processor.
    await page.getByRole('button', { name: 'Export the model', disabled: false }).waitFor();
    await page.getByRole('progressbar').first().waitFor({ state: 'detached' });
    const rows: Table['rows'] = [];
    const settings = {};
    for (const [step, change] of steps) {
      const query = new URLSearchParams(Object.assign(settings, change) as Record<string, string>);
      rows.push([step, Math.round(await timeRedraw(page, `#/explore?${query}`))]);
    }
    return {
      title: `${name} in Chromium, from a changed setting to the painted chart`,
      header: ['Step', 'ms'],
      rows,
    };
  });
}

function timeRedraw(page: Page, address: string): Promise<number> {
  return page.evaluate(async (hash) => {
    const start = performance.now();
    await new Promise((resolve) => {
      addEventListener('hashchange', resolve, { once: true });
      location.hash = hash;
    });
    do await new Promise(requestAnimationFrame);
    while (
      document.querySelector('[aria-busy=true]') ||
      !document.querySelector('.chart svg :is(.mark, .heat-cells, .item-label)')
    );
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  }, address);
}
