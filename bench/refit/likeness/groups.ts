import { agglomerate } from '../../../src/engine/exploration/linkage.ts';
import { findLargeGroups, lookCloser } from '../../../src/engine/exploration/piles/broad-groups.ts';
import { preparePile } from '../../../src/engine/exploration/piles/pile.ts';
import {
  SUBJECT_TERMS,
  pairsAmong,
  subjectTerms,
  weighSubjects,
} from '../../../src/engine/exploration/piles/subjects.ts';
import { cutTree, type Tree } from '../../../src/engine/exploration/tree.ts';
import type { Likeness } from '../../../src/engine/likeness/likeness.ts';
import {
  LINK_TERMS,
  LinkEvidence,
  linkProbability,
  type LinkProbability,
} from '../../../src/engine/likeness/links.ts';
import { LIKENESS } from '../../../src/engine/likeness/tuning.ts';
import {
  argmax,
  countEach,
  groupBy,
  mean,
  quantile,
  range,
  sum,
} from '../../../src/engine/numeric/arrays.ts';
import { Random } from '../../../src/engine/numeric/random.ts';
import { createRun } from '../../../src/engine/numeric/run.ts';
import { bCubed, draw, drawPile, unsigned, type Corpora, type PileShape, type Writers } from '../../piles.ts';
import type { Row } from '../../tasks.ts';
import { fitTerms, rounded, type Example } from './regression.ts';

/** Their first links are partly mended by the closer look. */
const MIXED_WEIGHT = 0.5;
const LEVELLED_PILES = 20;
const MIXED_PILES = 40;
const PAIRS_A_PILE = 400;
/** Looking closer at one writer's group costs more than leaving several writers' as it is. */
const COST_OF_PARTING = 1.5;
const CUTS = range(10).map((i) => rounded(0.25 + 0.02 * i));
/** The share of the piles by subject that are to be doubted for their content alone. */
const CAUGHT = 0.95;

export async function fitGroups(corpora: Corpora): Promise<void> {
  const random = new Random(1);
  const piles: { kind: string; truth: string[]; likeness: Likeness; evidence: LinkEvidence }[] = [];
  for (const { kind, rows } of drawPiles(corpora, random)) {
    const settings = {
      unit: 'documents',
      groupBy: '',
      within: kind === 'within' ? 'assignment' : '',
    } as const;
    const { likeness, strata, itemsOf } = await preparePile(
      { documents: unsigned(rows, true) },
      settings,
      createRun(),
    );
    const truth = itemsOf.map(([item]) => rows[item].author);
    piles.push({ kind, truth, likeness, evidence: new LinkEvidence(likeness, strata) });
  }
  const byKind = groupBy(piles, ({ kind }) => kind);
  const sound = piles.filter(({ kind }) => kind !== 'subjects');

  // Kinds weigh the same. Same-writer pairs are few in a large pile, so they are drawn apart and weighed back.
  const examples = sound.flatMap(({ kind, truth, evidence }) => {
    const pairs = truth.flatMap((_, i) => range(i).map((j) => [i, j]));
    return [...groupBy(pairs, ([i, j]) => truth[i] === truth[j])].flatMap(([label, own]) => {
      const drawn = random.shuffle(own).slice(0, PAIRS_A_PILE / 2);
      const weight =
        (own.length / drawn.length / pairs.length / byKind.get(kind)!.length) *
        Math.sqrt(truth.length) *
        (kind === 'mixed' ? MIXED_WEIGHT : 1);
      return drawn.map(([i, j]): Example => ({
        terms: [...evidence.read(i, j, new Float64Array(LINK_TERMS.length))],
        label,
        weight,
      }));
    });
  });
  LIKENESS.links = fitTerms(LINK_TERMS, examples);

  const firstTrees = new Map(
    piles.map((pile) => [pile, treeOf(linkProbability(pile.evidence), pile.truth.length)]),
  );
  const { intercept, prominence } = fitTerms(
    ['intercept', 'prominence'],
    sound.flatMap((pile) =>
      findLargeGroups(firstTrees.get(pile)!).map((texts) => {
        const together = sum([...countEach(texts.map((text) => pile.truth[text])).values()].map(pairsAmong));
        const label = together < pairsAmong(texts.length) / 2;
        return { terms: [1, pile.evidence.prominenceOf(texts)], label, weight: label ? 1 : COST_OF_PARTING };
      }),
    ),
  );
  LIKENESS.groups.broadBelow = rounded(-intercept / prominence);

  const trees = new Map(
    [...firstTrees].map(([pile, tree]) => {
      const closer = pile.kind !== 'within' && lookCloser(pile.likeness, pile.evidence, tree);
      return [pile, closer ? treeOf(closer, tree.leaves) : tree];
    }),
  );
  const groupsOf = (pile: (typeof piles)[number], joinAt: number): number[][] =>
    cutTree(trees.get(pile)!, 1 - joinAt).map(({ leaves }) => leaves);
  const scores = [...groupBy(sound, ({ kind }) => kind)].map(([kind, own]) => ({
    kind,
    byCut: CUTS.map((joinAt) =>
      mean(
        own.map((pile) => {
          const groups = groupsOf(pile, joinAt);
          return bCubed(
            groups.flatMap((texts, group) => texts.map(() => group)),
            groups.flat().map((text) => pile.truth[text]),
          );
        }),
      ),
    ),
  }));
  console.table(
    Object.fromEntries(
      scores.map(({ kind, byCut }) => [
        kind,
        Object.fromEntries(CUTS.map((cut, i) => [cut, rounded(byCut[i])])),
      ]),
    ),
  );
  const joinAt = CUTS[argmax(CUTS.map((_, i) => mean(scores.map(({ byCut }) => byCut[i]))))];

  LIKENESS.groups.joinAt = joinAt;

  const joined = piles
    .filter((pile) => pile.kind !== 'within' && groupsOf(pile, joinAt).length < pile.truth.length - 3)
    .map((pile) => ({
      kind: pile.kind,
      terms: subjectTerms(pile.likeness, groupsOf(pile, joinAt)),
      label: pile.kind === 'subjects',
      weight: 1,
    }));
  LIKENESS.subjects = fitTerms(SUBJECT_TERMS, joined, 2e-4);
  const least = quantile(
    joined.filter(({ label }) => label).map(({ terms }) => weighSubjects(terms)),
    1 - CAUGHT,
  );
  LIKENESS.subjects.intercept = rounded(LIKENESS.subjects.intercept - least);
  console.table(
    Array.from(
      groupBy(joined, ({ kind }) => kind),
      ([kind, own]) => ({
        kind,
        doubted: rounded(mean(own.map(({ terms }) => Number(weighSubjects(terms) > 0)))),
      }),
    ),
  );
}

function* drawPiles(
  { novels, bengali, essays, news, students, books, addresses }: Corpora,
  random: Random,
): Generator<{ kind: string; rows: Row[] }> {
  const between = (least: number, most: number): number => least + random.below(most - least + 1);
  const prolific = [
    ...Object.values(novels).map((writers) => writers.filter(({ length }) => length > 1)),
    bengali,
    books,
  ];
  const shapes: Record<string, [draws: number, (draw: number) => [Writers, PileShape]]> = {
    novels: [
      40,
      (i) => [
        prolific[i % prolific.length],
        { writers: between(6, 12), texts: between(14, 26), words: 2000 },
      ],
    ],
    passages: [
      60,
      (i) => [
        prolific[i % prolific.length],
        { writers: between(2, 10), texts: 20, words: 100, mayShareWorks: true },
      ],
    ],
    paragraphs: [
      50,
      (i) => [
        [essays, news][i % 2],
        { writers: between(2, 10), texts: 20, words: [35, 100], mayShareWorks: i % 4 > 1 },
      ],
    ],
    essays: [40, () => [essays, { writers: between(2, 15), texts: between(18, 60) }]],
    news: [20, () => [news, { writers: between(2, 12), texts: between(20, 60), words: [150, 600] }]],
    few: [
      40,
      (i) => {
        const writers = between(2, 6);
        const source = [addresses, prolific[i % prolific.length]][i % 2];
        return [source, { writers, texts: writers * between(3, 4), words: between(600, 2000) }];
      },
    ],
    within: [40, () => [students, { writers: between(6, 16), texts: Infinity }]],
    subjects: [
      80,
      (i) => [
        students,
        {
          writers: between(6, i % 8 > 0 ? 16 : 40),
          texts: Infinity,
          words: i % 4 === 3 ? [200, 450] : undefined,
        },
      ],
    ],
    small: [
      60,
      (i) => [
        [essays, prolific[1], essays, bengali][i % 4],
        { writers: between(2, 4), texts: between(5, 10), words: [300, 1500] },
      ],
    ],
    extremes: [
      36,
      (i) =>
        i % 3 === 0
          ? [
              [essays, books][i % 2],
              { writers: 1, texts: between(5, 14), words: 450, mayShareWorks: i % 2 > 0 },
            ]
          : ((count) => [
              [essays, novels.hun][i % 2],
              { writers: count, texts: count + between(0, 2), words: [400, 2000] },
            ])(between(5, 20)),
    ],
    large: [
      12,
      (i) =>
        [
          [essays, { writers: 23, texts: between(80, 250) }],
          [news, { writers: between(3, 8), texts: between(100, 300) }],
          [[novels.pol, novels.deu, novels.hun][i % 3], { writers: 100, texts: 100, words: 1500 }],
          [
            [news, books, novels.pol][i % 3],
            { writers: [25, 4, 30][i % 3], texts: 500, words: 400, mayShareWorks: i % 3 > 0 },
          ],
        ][i % 4] as [Writers, PileShape],
    ],
  };
  for (const [kind, [draws, shapeOf]] of Object.entries(shapes))
    for (const [writers, shape] of range(draws).map(shapeOf))
      yield { kind, rows: drawPile(writers, shape, random) };
  // Transcripts and normalised editions have no marks, or an editor's.
  for (const i of range(2 * LEVELLED_PILES)) {
    const [writers, shape] = shapes[['novels', 'essays', 'small', 'passages', 'essays'][i % 5]][1](
      random.below(20),
    );
    const mark = (): string => (i % 2 && random.next() < 0.12 ? ',,.'[random.below(3)] : '');
    const levelled = (text: string): string =>
      text.replace(/\p{P}/gu, ' ').replace(/\s+/g, () => `${mark()} `);
    const rows = drawPile(writers, shape, random).map((row) => ({ ...row, text: levelled(row.text) }));
    yield { kind: i % 2 ? 'marked alike' : 'unmarked', rows };
  }
  const parts = [...prolific, essays, addresses];
  for (const i of range(MIXED_PILES)) {
    const words = between(400, 1200);
    const mixture = i % 4 === 0 ? [addresses] : draw(parts, 2, random);
    const shape = (): PileShape => ({
      writers: Math.round(between(4, 10) / mixture.length),
      texts: between(20, 36) / mixture.length,
      words,
    });
    yield { kind: 'mixed', rows: mixture.flatMap((writers) => drawPile(writers, shape(), random)) };
  }
}

function treeOf(probabilityOf: LinkProbability, size: number): Tree {
  return agglomerate(
    Float32Array.from(
      { length: size * size },
      (_, cell) => 1 - probabilityOf(Math.floor(cell / size), cell % size),
    ),
    'average',
  );
}
