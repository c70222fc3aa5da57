import { Attributor } from '../../src/engine/attribution/attributor.ts';
import {
  BLOCK_WORDS,
  heldOutLeadsOf,
  PASSAGE_WORDS,
  scoresOf,
  type BlockScores,
  type HeldOutLeads,
} from '../../src/engine/attribution/timeline/blocks.ts';
import type { BlockRange } from '../../src/engine/attribution/timeline/change-points.ts';
import { findHands } from '../../src/engine/attribution/timeline/hands.ts';
import { TUNING } from '../../src/engine/tuning.ts';
import { trainModel } from '../../src/engine/attribution/train.ts';
import { cutPassages } from '../../src/engine/corpus/passages.ts';
import { groupBy, mean, range } from '../../src/engine/numeric/arrays.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { readRows, trainOf } from '../tasks.ts';

const TASKS = ['bengali-twelve', 'english-novels', 'reuters-c50'];
const CANDIDATES = [2, 2, 3, 4, 4, 6, 12];
const TEXTS = 40;
/** In blocks. */
const [TEXT, MARGIN, TOLERANCE] = [50, 5, 2];
const GRID = { cut: [4, 6], change: [2, 3, 4], drift: [0.05, 0.075, 0.1], growth: [0.25, 0.5, 0.75, 1] };
/** Most texts have one author, and a false change misleads more than a missed one. */
const WEIGHTS = { found1500: 1, found500: 0.25, foundInWork: 0.25, split: -1.5, splitWorks: -1.5 };

/** With the scores of the passage around it in its own work, which stand in for those of a spliced text's. */
type Block = BlockScores & { passage: BlockScores };
type Kind = keyof typeof WEIGHTS;
interface Trial {
  task: string;
  kind: Kind;
  blocks: Block[];
  leads: HeldOutLeads | null;
  joins: number[];
}

/** Searches TUNING.hands on splices of held-out training works. Each block is scored once. */
export async function refitTimeline(): Promise<void> {
  const random = new Random(1);
  const trials: Trial[] = [];
  for (const task of TASKS)
    for (const [fold, size] of CANDIDATES.entries())
      trials.push(...(await trialsOf(task, size, fold, random)));
  const tried = GRID.cut
    .flatMap((cut) =>
      GRID.change.flatMap((change) =>
        GRID.drift.flatMap((drift) =>
          GRID.growth.map((growth) => ({ ...TUNING.hands, cut, change, drift, growth })),
        ),
      ),
    )
    .map((costs) => ({ costs, ...measure(trials, costs) }))
    .sort((a, b) => b.worth - a.worth);
  console.table(tried.slice(0, 10).map(({ costs, ...figures }) => ({ ...costs, ...figures })));
  console.table(
    [...groupBy(trials, ({ task }) => task)].map(([task, own]) => ({
      task,
      ...measure(own, tried[0].costs),
    })),
  );
  console.log(tried[0].costs);
}

/** For each kind, the share of its splices whose joins were found, or of its plain texts that were split. */
function measure(trials: Trial[], costs: typeof TUNING.hands): Record<Kind | 'worth', number> {
  const outcomeOf = ({ blocks, leads, joins }: Trial): boolean => {
    const passagesOf = ({ from, to }: BlockRange): BlockScores[] =>
      blocks.slice(from, to).map(({ passage }) => passage);
    const changes = findHands({ blocks, leads, passagesOf }, costs).slice(1);
    if (joins.length === 0) return changes.length > 0;
    return joins.every((join) => changes.some(({ from }) => Math.abs(from - join) <= TOLERANCE));
  };
  const shares = [...groupBy(trials, ({ kind }) => kind)].map(
    ([kind, own]) => [kind, mean(own.map((trial) => Number(outcomeOf(trial))))] as const,
  );
  const worth = shares.reduce((total, [kind, share]) => total + WEIGHTS[kind] * share, 0);
  return Object.fromEntries(
    [...shares, ['worth', worth] as const].map(([name, value]) => [name, Number(value.toFixed(3))]),
  ) as Record<Kind | 'worth', number>;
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
  const blocksOf = (text: string): Block[] => {
    const { tokens } = attributor.tokenise(text);
    return cutPassages(attributor.lexicon, tokens, PASSAGE_WORDS).flatMap((own) => {
      const passage = scoresOf(attributor, own);
      return cutPassages(attributor.lexicon, own, BLOCK_WORDS).map((block) => ({
        ...scoresOf(attributor, block),
        passage,
      }));
    });
  };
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
  const splice = (
    host: (typeof works)[number],
    around: Block[],
    length: number,
  ): Pick<Trial, 'blocks' | 'joins'> => {
    const guest = pick(works.filter(({ author }) => author !== host.author));
    const at = MARGIN + random.below(around.length - 2 * MARGIN + 1);
    return { blocks: around.toSpliced(at, 0, ...cut(guest.blocks, length)), joins: [at, at + length] };
  };
  const texts: Omit<Trial, 'task' | 'leads'>[] = [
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
  return texts.map((text) => ({ task, leads: heldOutLeadsOf(attributor.model), ...text }));
}
