import { readFileSync } from 'node:fs';
import { cutPassages } from '../../src/engine/corpus/passages.ts';
import { concatenate, groupBy, mean, spreadSample } from '../../src/engine/numeric/arrays.ts';
import { binaryDesign, fitLogistic } from '../../src/engine/numeric/logistic.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import type { Tokens } from '../../src/engine/text/tokens.ts';
import { NoveltyDetector } from '../../src/engine/verification/atypicality.ts';
import { meanLengths, sampleReference } from '../../src/engine/verification/labelled-pairs.ts';
import { scoreRatios } from '../../src/engine/verification/metrics.ts';
import { joinShort, toSide } from '../../src/engine/verification/sides.ts';
import { PairValidator } from '../../src/engine/verification/validation.ts';
import type { Pair } from '../../src/engine/verification/verifier.ts';
import { weighPairs } from '../../src/engine/verification/weigh-pairs.ts';
import { resolveVerifySettings } from '../../src/options/verification.ts';
import { laterAddresses } from '../addresses.ts';
import { shared, type Table } from '../measure.ts';

/** Each author's works. */
type Authors = Tokens[][];
type Row = { author: string; work: string; text: string };

const CASE_AUTHORS = 12;
const KNOWN_WORKS = 4;
const WORDS = 1000;

const lexicon = new Lexicon();
const rowsOf = (path: string): Row[] =>
  readFileSync(shared(path), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const ROWS = {
  novels: () => rowsOf('tasks/english-novels/train.jsonl'),
  essays: () => rowsOf('tasks/essays/train.jsonl'),
  news: () => rowsOf('tasks/reuters-c50/train.jsonl'),
  messages: () => rowsOf('tasks/sms-english/train.jsonl'),
  bengali: () => rowsOf('tasks/bengali-twelve/train.jsonl'),
  addresses: laterAddresses,
  verse: () => rowsOf('shift/verse/questions.jsonl'),
  prose: () => rowsOf('shift/verse/train.jsonl'),
  federalist: () => ['train', 'questions'].flatMap((part) => rowsOf(`shift/outsider/${part}.jsonl`)),
};
type Name = keyof typeof ROWS;
type Setting = [cases: Name, reference: Name];

const ENGLISH: Name[] = ['novels', 'essays', 'news', 'addresses', 'messages'];
const FIT = [...ENGLISH, 'bengali' as const].map((name): Setting => [name, name]);
/** These are only ever measured. */
export const HELD_OUT: Setting[] = [
  ['verse', 'prose'],
  ['essays', 'novels'],
  ['federalist', 'novels'],
];
const UNFIT = ENGLISH.flatMap((cases) => ENGLISH.map((reference): Setting => [cases, reference])).filter(
  (setting) => setting[0] !== setting[1] && !HELD_OUT.some((other) => other.join() === setting.join()),
);

/** Cases against fit and unfit references, with the ratio before and after the allowances. */
export function referenceTrials(unfit = [...UNFIT, ...HELD_OUT]): Table {
  const settings = resolveVerifySettings({});
  const rows = [...FIT, ...unfit].flatMap((setting) =>
    [1, KNOWN_WORKS].map((knownWorks) => {
      const { reference, cases } = casesOf(setting, knownWorks);
      const sample = sampleReference(lexicon, reference, meanLengths(lexicon, cases), settings.seed);
      const validator = new PairValidator(lexicon, sample, settings, createRun(), cases);
      const weighed = weighPairs(lexicon, validator, new NoveltyDetector(lexicon, sample.passages), cases);
      const figures = (['unadjusted', 'log10Ratio'] as const).flatMap((ratio) => {
        const ratios = weighed.map((one, i) => ({ same: cases[i].same, log10Ratio: one[ratio] }));
        const reachTen = (kind: boolean): number =>
          mean(ratios.filter(({ same }) => same === kind).map(({ log10Ratio }) => Number(log10Ratio >= 1)));
        return [reachTen(false), reachTen(true), scoreRatios(ratios).cllr!];
      });
      figures.push(mean(weighed.map(({ refusal }) => Number(refusal !== undefined))));
      return [...setting, knownWorks, ...figures.map((figure) => figure.toFixed(2))];
    }),
  );
  const columns = ['Different ≥ 10', 'Same ≥ 10', 'Cllr'];
  return {
    title: `Works of up to ${WORDS} words against fit and unfit references (bar: 0.15 of different authors reach 10)`,
    header: [
      'Cases',
      'Reference',
      'Known works',
      ...columns.map((name) => `${name}, unadjusted`),
      ...columns,
      'Withheld',
    ],
    rows,
  };
}

/** Logistic regression of a reference's being unfit on a case's atypicality, with both classes weighing the same. */
export function refitUnfitReference(): { midpoint: number; slope: number } {
  const examples = [FIT, UNFIT].flatMap((settings) =>
    settings.flatMap((setting) =>
      [1, KNOWN_WORKS].flatMap((knownWorks) => {
        const { reference, cases } = casesOf(setting, knownWorks);
        const { passages } = sampleReference(lexicon, reference, meanLengths(lexicon, cases), 1);
        const detector = new NoveltyDetector(lexicon, passages);
        const own = cases.filter(({ same }) => same);
        return own.map((pair) => ({
          row: [1, mean(Object.values(detector.measure(pair)))],
          isUnfit: settings === UNFIT,
          weight: 1 / own.length / settings.length,
        }));
      }),
    ),
  );
  const design = binaryDesign(
    examples.map(({ row }) => row),
    examples.map(({ isUnfit }) => isUnfit),
    examples.map(({ weight }) => weight),
  );
  const [intercept, slope] = fitLogistic(
    design,
    [0, 1].map(() => ({ mean: 0, precision: 1e-6 })),
  );
  return { midpoint: -intercept / slope, slope };
}

/** Every known side against every questioned one. Of one corpus, a third of the authors are the cases. */
function casesOf(
  [name, other]: Setting,
  knownWorks: number,
): { reference: Authors; cases: (Pair & { same: boolean; works: Tokens[] })[] } {
  const all = authorsOf(name).filter((works) => works.length > 1);
  const chosen = spreadSample(
    all,
    Math.min(CASE_AUTHORS, name === other ? Math.ceil(all.length / 3) : Infinity),
  );
  const pieceOf = (work: Tokens): Tokens => spreadSample(cutPassages(lexicon, work, WORDS), 1)[0];
  const sides = chosen.flatMap((texts, author) => {
    const works = joinShort(lexicon, texts, 400);
    return spreadSample(works.length > 1 ? works : [], Math.ceil((2 * CASE_AUTHORS) / chosen.length)).map(
      (work) => {
        const known = spreadSample(
          works.filter((one) => one !== work),
          knownWorks,
        ).map(pieceOf);
        return { author, works: known, known: toSide(lexicon, known), questioned: [pieceOf(work)] };
      },
    );
  });
  const cases = sides.flatMap((a) =>
    sides
      .filter((b) => a === b || a.author !== b.author)
      .map((b) => ({ known: a.known, works: a.works, questioned: b.questioned, same: a === b })),
  );
  // Two of the poets also wrote prose.
  const names = new Set(chosen.map((works) => nameOf.get(works)));
  return { reference: authorsOf(other).filter((works) => !names.has(nameOf.get(works))), cases };
}

const corpora = new Map<Name, Authors>();
const nameOf = new Map<Tokens[], string>();

function authorsOf(name: Name): Authors {
  if (!corpora.has(name)) {
    const authors = [...groupBy(ROWS[name](), ({ author }) => author)].map(([author, rows]) => {
      const byWork = [...groupBy(rows, ({ work }) => work).values()];
      const works = byWork.map((parts) => concatenate(lexicon.tokeniseAll(parts.map(({ text }) => text))));
      nameOf.set(works, author);
      return works;
    });
    corpora.set(name, authors);
  }
  return corpora.get(name)!;
}
