import { cross, sort } from 'd3-array';
import { Attributor } from '../../src/engine/attribution/attributor.ts';
import {
  BLOCK_WORDS,
  heldOutLeadsOf,
  PASSAGE_WORDS,
  scoresOf,
  type BlockScores,
} from '../../src/engine/attribution/timeline/blocks.ts';
import type { BlockRange } from '../../src/engine/attribution/timeline/change-points.ts';
import { findHands } from '../../src/engine/attribution/timeline/hands.ts';
import { TUNING } from '../../src/engine/tuning.ts';
import { trainModel } from '../../src/engine/attribution/train.ts';
import { cutPassages } from '../../src/engine/corpus/passages.ts';
import { concatenate, groupBy, mean, range } from '../../src/engine/numeric/arrays.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import type { Tokens } from '../../src/engine/text/tokens.ts';
import { readRows, trainOf } from '../tasks.ts';

const TASKS = ['bengali-twelve', 'english-novels', 'reuters-c50'];
/** Each twice, since with few models the draw decides. */
const CANDIDATES = range(2).flatMap(() => [2, 2, 3, 4, 4, 6, 12]);
const TEXTS = 40;
/** In blocks. */
const [TEXT, MARGIN, TOLERANCE] = [50, 5, 2];
const GRID = cross([2, 4, 6, 8], [2, 3, 4, 5]).flatMap(([cut, change]) =>
  cross([0.05, 0.075, 0.1], [0.5, 0.75, 1], (drift, growth) => ({
    ...TUNING.hands,
    cut,
    change,
    drift,
    growth,
  })),
);
const COSTS = [TUNING.hands, ...GRID];
/** A smaller gain over the present costs is within the noise of the draws. */
const LEAST_GAIN = 0.03;
/** Most texts have one author, and a false change misleads more than a missed one. */
const WEIGHTS = { found1500: 1, found500: 0.25, foundInWork: 0.25, split: -1.5, splitWorks: -1.5 };

type Block = BlockScores & { tokens: Tokens };
type Kind = keyof typeof WEIGHTS;
interface Splice {
  blocks: Block[];
  joins: number[];
}
interface Trial {
  task: string;
  kind: Kind;
  /** For each of COSTS: whether its joins were found or, if it has none, whether it was split. */
  outcomes: boolean[];
}

/** Searches TUNING.hands on splices of held-out training works. */
export async function refitTimeline(): Promise<void> {
  const random = new Random(1);
  const trials: Trial[] = [];
  for (const task of TASKS)
    for (const [fold, size] of CANDIDATES.entries())
      trials.push(...(await trialsOf(task, size, fold, random)));
  const ranked = sort(range(COSTS.length), (choice) => -measure(trials, choice).worth);
  console.table(ranked.slice(0, 10).map((choice) => ({ ...COSTS[choice], ...measure(trials, choice) })));
  const best = measure(trials, ranked[0]).worth > measure(trials, 0).worth + LEAST_GAIN ? ranked[0] : 0;
  console.table(
    [...groupBy(trials, ({ task }) => task)].map(([task, own]) => ({ task, ...measure(own, best) })),
  );
  console.log(COSTS[best], measure(trials, best));
}

function measure(trials: Trial[], choice: number): Record<Kind | 'worth', number> {
  const shares = [...groupBy(trials, ({ kind }) => kind)].map(
    ([kind, own]) => [kind, mean(own.map(({ outcomes }) => Number(outcomes[choice])))] as const,
  );
  const worth = shares.reduce((total, [kind, share]) => total + WEIGHTS[kind] * share, 0);
  return Object.fromEntries(
    [...shares, ['worth', worth] as const].map(([name, value]) => [name, Number(value.toFixed(3))]),
  ) as Record<Kind | 'worth', number>;
}

/** A span is named from its own text, as in a timeline: the passages around it would hide a false change. */
function outcomesOf(attributor: Attributor, { blocks, joins }: Splice): boolean[] {
  const scored: Record<string, BlockScores[]> = {};
  const passagesOf = ({ from, to }: BlockRange): BlockScores[] =>
    (scored[`${from} ${to}`] ??= cutPassages(
      attributor.lexicon,
      concatenate(blocks.slice(from, to).map(({ tokens }) => tokens)),
      PASSAGE_WORDS,
    ).map((passage) => scoresOf(attributor, passage)));
  const leads = heldOutLeadsOf(attributor.model);
  return COSTS.map((costs) => {
    const changes = findHands({ blocks, leads, passagesOf }, costs).slice(1);
    if (joins.length === 0) return changes.length > 0;
    return joins.every((join) => changes.some(({ from }) => Math.abs(from - join) <= TOLERANCE));
  });
}

/** Trains on some authors without a third of their works, and splices what was held out. */
async function trialsOf(task: string, size: number, fold: number, random: Random): Promise<Trial[]> {
  const all = [...groupBy(readRows(trainOf(task)), ({ author }) => author).values()];
  const authors = random.shuffle(all.filter(({ length }) => length > 1)).slice(0, size);
  const heldOut = authors.map((rows) => {
    const parts = Math.min(3, rows.length);
    return rows.filter((_, i) => Math.floor((parts * i) / rows.length) === fold % parts);
  });
  const training = authors.flatMap((rows, i) => rows.filter((row) => !heldOut[i].includes(row)));
  const attributor = new Attributor(
    await trainModel(training.map((row, i) => ({ ...row, name: `${i}`, work: row.work ?? `${i}` }))),
  );
  const { lexicon } = attributor;
  const blocksOf = (text: string): Block[] =>
    cutPassages(lexicon, lexicon.tokenise(text), BLOCK_WORDS).map((tokens) => ({
      ...scoresOf(attributor, tokens),
      tokens,
    }));
  const works = heldOut
    .flatMap((rows, author) => {
      const texts = rows.map(({ text }) => text);
      // A run of articles stands for one work.
      return (texts.length > 3 ? [texts.join('\n\n')] : texts).map((text) => ({
        author,
        blocks: blocksOf(text),
      }));
    })
    .filter(({ blocks }) => blocks.length >= TEXT);

  const pick = <T>(items: T[]): T => items[random.below(items.length)];
  const cut = (blocks: Block[], length: number): Block[] => {
    const from = random.below(blocks.length - length + 1);
    return blocks.slice(from, from + length);
  };
  const splice = (host: (typeof works)[number], around: Block[], length: number): Splice => {
    const guest = pick(works.filter(({ author }) => author !== host.author));
    const at = MARGIN + random.below(around.length - 2 * MARGIN + 1);
    return { blocks: around.toSpliced(at, 0, ...cut(guest.blocks, length)), joins: [at, at + length] };
  };
  const texts: (Splice & { kind: Kind })[] = [
    ...range(TEXTS).flatMap(() => {
      const host = pick(works);
      return [
        { kind: 'found1500' as const, ...splice(host, cut(host.blocks, TEXT - 15), 15) },
        { kind: 'found500' as const, ...splice(host, cut(host.blocks, TEXT - 5), 5) },
        { kind: 'split' as const, blocks: cut(host.blocks, TEXT), joins: [] },
      ];
    }),
    ...works.flatMap((host) => [
      { kind: 'foundInWork' as const, ...splice(host, host.blocks, 20) },
      { kind: 'splitWorks' as const, blocks: host.blocks, joins: [] },
    ]),
  ];
  return texts.map((text) => ({ task, kind: text.kind, outcomes: outcomesOf(attributor, text) }));
}
