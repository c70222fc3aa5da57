import { preparePile } from '../../../src/engine/exploration/piles/pile.ts';
import { LinkEvidence } from '../../../src/engine/likeness/links.ts';
import { LIKENESS } from '../../../src/engine/likeness/tuning.ts';
import { VIEW_NAMES } from '../../../src/engine/likeness/views.ts';
import { mean, range } from '../../../src/engine/numeric/arrays.ts';
import { Random } from '../../../src/engine/numeric/random.ts';
import { createRun } from '../../../src/engine/numeric/run.ts';
import { drawPile, unsigned, type Corpora, type PileShape, type Writers } from '../../piles.ts';

const DRAWS = 3;
const STEPS = [1.5, 1 / 1.5];
/** A smaller gain in mean average precision is within the noise of the draws. */
const LEAST_GAIN = 0.005;

/** A coordinate search of the numbers that shape the likeness itself, by how it ranks the pairs of a pile. */
export async function fitViews({ novels, essays, news, students }: Corpora): Promise<void> {
  const kinds: [Writers, PileShape][] = [
    [novels.deu, { writers: 12, texts: 22, words: 2000 }],
    [novels.pol, { writers: 6, texts: 20, words: 100, mayShareWorks: true }],
    [essays, { writers: 10, texts: 30 }],
    [essays, { writers: 6, texts: 20, words: 100 }],
    [news, { writers: 10, texts: 30, words: [150, 600] }],
    [students, { writers: 10, texts: 40 }],
  ];
  const random = new Random(1);
  const piles = await Promise.all(
    range(DRAWS * kinds.length).map(async (i) => {
      const [writers, shape] = kinds[i % kinds.length];
      const rows = drawPile(writers, shape, random);
      const settings = {
        unit: 'documents',
        groupBy: '',
        within: writers === students ? 'assignment' : '',
      } as const;
      const pile = await preparePile({ documents: unsigned(rows, true) }, settings, createRun());
      return { ...pile, truth: pile.itemsOf.map(([item]) => rows[item].author) };
    }),
  );
  const measure = (): number =>
    mean(
      piles.map(({ likeness, strata, truth }) => averagePrecision(new LinkEvidence(likeness, strata), truth)),
    );

  const numbers = [
    ...VIEW_NAMES.map((name) => [LIKENESS.views, name]),
    [LIKENESS, 'deviationPower'],
    [LIKENESS, 'variation'],
    [LIKENESS.groups, 'sameStratum'],
  ] as [Record<string, number>, string][];
  let best = measure();
  for (const [owner, name] of numbers)
    for (const step of STEPS) {
      const before = owner[name];
      owner[name] = Number((step * before).toPrecision(2));
      const score = measure();
      console.log(`${name} = ${owner[name]}: ${score.toFixed(4)} against ${best.toFixed(4)}`);
      if (score > best + LEAST_GAIN) best = score;
      else owner[name] = before;
    }
}

function averagePrecision(evidence: LinkEvidence, truth: string[]): number {
  const pairs = truth
    .flatMap((writer, i) =>
      range(i).map((j) => ({ score: evidence.score(i, j), isRight: truth[j] === writer })),
    )
    .sort((a, b) => b.score - a.score);
  const ranks = range(pairs.length).filter((rank) => pairs[rank].isRight);
  return mean(ranks.map((rank, found) => (found + 1) / (rank + 1)));
}
