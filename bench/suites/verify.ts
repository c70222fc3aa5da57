import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { loadCorpus } from '../../src/cli/files/load-corpus.ts';
import { mean } from '../../src/engine/numeric/arrays.ts';
import { UNFIT_REFERENCE } from '../../src/engine/verification/likelihood-ratio.ts';
import { PAN_2013_PRESET, VERIFIERS } from '../../src/options/verification.ts';
import { generateCorpus, toJsonLines } from '../generated.ts';
import { hasShared, lekhok, scratch, shared, type Suite, type Table } from '../measure.ts';
import { withPage } from '../page.ts';
import { scorePassages } from '../trials/verify-passages.ts';
import { referenceTrials, refitUnfitReference } from '../trials/verify-references.ts';

interface CaseFiles {
  name: string;
  known: string;
  questioned: string;
  reference: string;
}

const PROSE = shared('corpora/bengali-prose');
const PAN_SCORES = ['auc', 'cAt1', 'f1', 'cllr'];

const suite: Suite = async function* () {
  const cases = [...(hasShared ? bengaliCases() : []), generatedCase(12), generatedCase(120)];
  yield timeCases(cases);
  yield await inPage(cases[0]);
  if (!hasShared) return;
  for (const id of Object.keys(VERIFIERS)) yield panSets(id);
  yield await bengaliPassages();
  yield caesar();
  yield referenceTrials();
  yield {
    title: 'The odds of an unfit reference, refitted on training texts',
    header: ['', 'Midpoint', 'Slope'],
    rows: Object.entries({ 'In use': UNFIT_REFERENCE, Refitted: refitUnfitReference() }).map(
      ([name, { midpoint, slope }]) => [name, midpoint.toFixed(2), slope.toFixed(2)],
    ),
  };
};
export default suite;

function bengaliCases(): CaseFiles[] {
  const [known, questioned] = readdirSync(join(PROSE, 'tagore')).map((file) => join(PROSE, 'tagore', file));
  const passageOf = (name: string, path: string): string =>
    scratch(name, readFileSync(path, 'utf8').split(/\s+/).slice(5000, 6000).join(' '));
  return [
    {
      name: 'bengali-prose, two 1,000-word passages',
      known: passageOf('known.txt', known),
      questioned: passageOf('questioned.txt', questioned),
      reference: PROSE,
    },
    { name: 'bengali-prose, two whole novels', known, questioned, reference: PROSE },
  ];
}

function generatedCase(authors: number): CaseFiles {
  const corpus = generateCorpus(authors, 5, 20_000);
  const [known, questioned] = corpus.filter(({ author }) => author === corpus[0].author);
  return {
    name: `${authors / 10} M generated words, two whole works`,
    known: scratch(`known-${authors}.txt`, known.text),
    questioned: scratch(`questioned-${authors}.txt`, questioned.text),
    reference: scratch(`reference-${authors}.jsonl`, toJsonLines(corpus)),
  };
}

function timeCases(cases: CaseFiles[]): Table {
  return {
    title: 'One case with its validation, whole process (bar: 3 s against bengali-prose)',
    header: ['Case', 'Seconds', 'Peak MB', 'Validation Cllr'],
    rows: cases.map(({ name, known, questioned, reference }) => {
      const files = ['--known', known, '--questioned', questioned, '--reference', reference];
      const { seconds, peakMB, stdout } = lekhok(['verify', ...files, '--json']);
      return [name, seconds.toFixed(2), peakMB, JSON.parse(stdout).validation.cllr.toFixed(2)];
    }),
  };
}

function inPage({ name, known, questioned, reference }: CaseFiles): Promise<Table> {
  return withPage(async (page) => {
    const rows: Table['rows'] = [];
    const time = async (job: string, button: string, result: string): Promise<void> => {
      const start = performance.now();
      await page.getByRole('button', { name: button }).click();
      await page.getByRole('button', { name: result }).waitFor();
      rows.push([job, ((performance.now() - start) / 1000).toFixed(2)]);
    };
    const folderInputs = page.locator('input[webkitdirectory]');
    await page.goto('/#/verify');
    await page.getByLabel('Add known texts').setInputFiles(known);
    await page.getByLabel('Add the questioned text').setInputFiles(questioned);
    await (hasShared ? folderInputs.last() : page.getByLabel('Add a reference corpus')).setInputFiles(
      reference,
    );
    await time(name, 'Weigh the evidence', 'Download the report');
    if (hasShared) {
      await page.getByRole('tab', { name: 'A PAN set' }).click();
      await page.getByLabel('Add test problems').waitFor({ state: 'attached' });
      await folderInputs.first().setInputFiles(shared('verification/pan14-english-essays'));
      await time('pan14-english-essays, the largest set', 'Answer the problems', 'Download answers.txt');
    }
    return { title: 'The Verify screen in Chromium, click to result', header: ['Job', 'Seconds'], rows };
  });
}

function panSets(method: string): Table {
  const runs = readdirSync(shared('verification')).map((set) => {
    const [test, train] = ['test', 'train'].map((split) => shared('verification', set, split));
    const timing = lekhok(['verify', '--pan', test, '--train', train, '--method', method, '--json']);
    const printed = JSON.parse(timing.stdout);
    return { set, ...timing, figures: [printed.training[0].auc, ...PAN_SCORES.map((name) => printed[name])] };
  });
  const bars: Record<string, string> = {
    cohort: ' (bars: mean AUC 0.90, mean c@1 0.81, every Cllr under 1, 10 s a set)',
    [PAN_2013_PRESET.settings.method]: ` (the paper: F1 ${PAN_2013_PRESET.f1} on pan13 in three languages)`,
  };
  return {
    title: `PAN test sets by ${method}, whole process${bars[method] ?? ''}`,
    header: ['Set', 'AUC in training', 'AUC', 'c@1', 'F1', 'Cllr', 'Seconds', 'Peak MB'],
    rows: [
      ...runs.map(({ set, figures, seconds, peakMB }) => [
        set,
        ...figures.map((figure) => figure.toFixed(3)),
        seconds.toFixed(2),
        peakMB,
      ]),
      [
        'mean',
        ...runs[0].figures.map((_, i) => mean(runs.map(({ figures }) => figures[i])).toFixed(3)),
        '',
        '',
      ],
    ],
  };
}

function caesar(): Table {
  const path = (name: string): string => shared('cases/caesar', `${name}.jsonl`);
  const files = [
    '--known',
    path('known'),
    '--questioned',
    path('questions'),
    '--reference',
    path('reference'),
  ];
  const answers = JSON.parse(lekhok(['verify', ...files, '--json']).stdout);
  const books = readFileSync(path('questions'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return {
    title: 'The war books against the Gallic War (bars: afric and hispa under 2, civ1 to civ3 over 2)',
    header: ['Book', 'Author', 'Ratio, unadjusted', 'Ratio'],
    rows: books.map(({ work, author }, i) => {
      const { allowances, log10LikelihoodRatio } = answers[i];
      return [
        work,
        author,
        ...[allowances.unadjusted, log10LikelihoodRatio].map((log) => (10 ** log).toFixed(1)),
      ];
    }),
  };
}

async function bengaliPassages(): Promise<Table> {
  const { problems, auc, cAt1, cllr } = scorePassages(await loadCorpus([PROSE]), 1000);
  return {
    title: '1,000-word passages of bengali-prose, both authors out of the reference (bar: Cllr 0.60)',
    header: ['Pairs', 'AUC', 'c@1', 'Cllr'],
    rows: [[problems, ...[auc!, cAt1, cllr!].map((figure) => figure.toFixed(3))]],
  };
}
