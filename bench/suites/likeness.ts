import { group, hands, verifyClaims, type Corpus, type Document } from '../../src/index.ts';
import { groupBy, mean, range } from '../../src/engine/numeric/arrays.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { scoreRatios } from '../../src/engine/verification/metrics.ts';
import { UNLIKE } from '../../src/options/verification-class.ts';
import { hasShared, type Suite, type Table } from '../measure.ts';
import * as Piles from '../piles.ts';
import type { Row } from '../tasks.ts';

/** Neither these draws nor these writers are those on which the numbers are fitted. */
const SEED = 101;
const DRAWS = { piles: 30, classes: 40, texts: 150 };

const suite: Suite = async function* () {
  if (!hasShared) return;
  const corpora = Piles.corporaOf('reporting');
  yield* groups(corpora);
  yield await classes(corpora);
  yield spliced(corpora);
};
export default suite;

const share = (value: number): string => value.toFixed(3);
const rate = (cases: boolean[]): string => `${(100 * mean(cases.map(Number))).toFixed(1)}%`;

export async function* groups({
  novels,
  bengali,
  essays,
  news,
  students,
}: Piles.Corpora): AsyncGenerator<Table> {
  const random = new Random(SEED);
  const prolific = Object.values(novels).map((writers) => writers.filter(({ length }) => length > 1));
  const fewToTen = (draw: number): number => 2 + (draw % 9);
  const ofStudents = (): Row[] => Piles.drawPile(students, { writers: 10, texts: 40 }, random);
  const kinds: [
    name: string,
    draw: (i: number) => Row[],
    { within?: string; asTyped?: boolean; hasField?: boolean }?,
  ][] = [
    [
      '22 novels by 9 or 10 authors, 2,000 words',
      (i) => Piles.drawPile(prolific[i % prolific.length], { writers: 10, texts: 22, words: 2000 }, random),
    ],
    [
      'Bengali books by 6 authors, 2,000 words',
      () => Piles.drawPile(bengali, { writers: 6, texts: 18, words: 2000 }, random),
    ],
    ['40 essays by 10 writers', () => Piles.drawPile(essays, { writers: 10, texts: 40 }, random)],
    ['40 news articles by 10 writers', () => Piles.drawPile(news, { writers: 10, texts: 40 }, random)],
    [
      '20 passages of 100 words of novels, 2 to 10 authors',
      (i) =>
        Piles.drawPile(
          prolific[i % prolific.length],
          { writers: fewToTen(i), texts: 20, words: 100, mayShareWorks: true },
          random,
        ),
    ],
    [
      'The same, of different essays',
      (i) => Piles.drawPile(essays, { writers: fewToTen(i), texts: 20, words: 100 }, random),
    ],
    [
      'The same, of Bengali books',
      (i) =>
        Piles.drawPile(bengali, { writers: 2 + (i % 5), texts: 20, words: 100, mayShareWorks: true }, random),
    ],
    [
      'English and Portuguese novels together, 8 authors, 1,000 words',
      () =>
        prolific.flatMap((writers) =>
          Piles.drawPile(writers, { writers: 4, texts: 12, words: 1000 }, random),
        ),
    ],
    [
      'Ten students’ four essays, within the assignment',
      ofStudents,
      { within: 'assignment', hasField: true },
    ],
    ['The same, as typed', ofStudents, { within: 'assignment', hasField: true, asTyped: true }],
    ['The same, without --within', ofStudents, { hasField: true }],
    ['The same, with no field', ofStudents],
  ];
  const rows = [];
  const links: { probability: number; isRight: boolean }[] = [];
  for (const [name, drawRows, { within, asTyped, hasField } = {}] of kinds) {
    const results = [];
    for (const pile of range(DRAWS.piles).map(drawRows)) {
      const truth = pile.map(({ author }) => author);
      const view = await group({ documents: Piles.unsigned(pile, hasField), asTyped }, { within });
      if (!view.doubt)
        links.push(
          ...view.links.map(({ first, second, probability }) => ({
            probability,
            isRight: truth[first] === truth[second],
          })),
        );
      const found = view.documents.map((document) => document.group);
      results.push({
        score: Piles.bCubed(found, truth),
        alone: Piles.bCubed(range(truth.length), truth),
        warned: !!view.doubt,
      });
    }
    rows.push([
      name,
      share(mean(results.map(({ score }) => score))),
      share(mean(results.map(({ alone }) => alone))),
      rate(results.map(({ warned }) => warned)),
    ]);
  }
  yield {
    title: 'groups, without the number of writers',
    header: ['Pile', 'BCubed F', 'Every text alone', 'Warned'],
    rows,
  };
  yield {
    title: 'the links of those piles that got no warning',
    header: ['Mean probability', 'By one writer', 'Links'],
    rows: [...groupBy(links, ({ probability }) => Math.min(4, Math.floor(5 * probability)))]
      .sort(([a], [b]) => a - b)
      .map(([, own]) => [
        share(mean(own.map(({ probability }) => probability))),
        rate(own.map(({ isRight }) => isRight)),
        own.length,
      ]),
  };
}

export async function classes({ students, essays }: Piles.Corpora): Promise<Table> {
  const usual = { students: 20, earlier: 3, outsiders: 4 };
  const kinds: [name: string, Piles.Writers, Piles.ClassShape, asTyped?: boolean][] = [
    ['20 students, three earlier essays, four outsiders', students, usual],
    ['The same, as typed', students, usual, true],
    ['One earlier essay', students, { ...usual, earlier: 1 }],
    ['Six students', students, { ...usual, students: 6, outsiders: 1 }],
    ['18 writers of `essays`', essays, { ...usual, students: 18 }],
  ];
  const rows = [];
  for (const [name, writers, shape, asTyped] of kinds) {
    const random = new Random(SEED);
    const outcomes: { same: boolean; log10Ratio: number; closest: string | null }[] = [];
    const traced: boolean[] = [];
    for (const draw of range(DRAWS.classes)) {
      const { known, claims, isOwn } = Piles.drawClass(writers, shape, random);
      if (draw % 2 === 0) traced.push(...(await tradeTwo({ documents: known, asTyped }, claims)));
      const { answers } = await verifyClaims({ known: { documents: known, asTyped }, claims });
      outcomes.push(
        ...answers.map(({ log10LikelihoodRatio, closest }, i) => ({
          same: isOwn[i],
          log10Ratio: log10LikelihoodRatio ?? 0,
          closest,
        })),
      );
    }
    const { auc, cllr } = scoreRatios(outcomes);
    const unlike = [false, true].map((isOwn) =>
      rate(outcomes.filter(({ same }) => same === isOwn).map(({ log10Ratio }) => log10Ratio <= UNLIKE)),
    );
    rows.push([
      name,
      share(auc!),
      share(cllr!),
      ...unlike,
      rate(outcomes.map(({ closest }) => closest !== null)),
      rate(traced),
    ]);
  }
  return {
    title: 'a whole class',
    header: [
      'Class',
      'AUC',
      'Cllr',
      'Outsiders’ at 1/10 or less',
      'Students’ own',
      'A classmate wrongly named',
      'Traded texts traced',
    ],
    rows,
  };
}

/** Whether each of two students who hand in each other's text is named as the other's closest. */
async function tradeTwo(known: Corpus, claims: Document[]): Promise<boolean[]> {
  const [a, b] = claims.slice(-2);
  const traded = [...claims.slice(0, -2), { ...a, author: b.author }, { ...b, author: a.author }];
  const { answers } = await verifyClaims({ known, claims: traded });
  return answers.slice(-2).map(({ closest }, i) => closest === [a, b][i].author);
}

export function spliced({ novels, bengali, addresses, books }: Piles.Corpora): Table {
  const random = new Random(SEED);
  const changesIn = ({ text }: Piles.Spliced): { changes: number[]; words: number } => {
    const found = hands(text);
    return { changes: found.hands.slice(1).map(({ firstWord }) => firstWord), words: found.words };
  };
  const splitShare = (texts: (Piles.Spliced | null)[]): string | null => {
    const present = texts.filter((text) => text !== null);
    return present.length > 0
      ? `${rate(present.map((text) => changesIn(text).changes.length > 0))} of ${present.length}`
      : null;
  };
  const rows = Object.entries({ ...novels, bengali, addresses }).map(([name, writers]) => {
    const [whole, mixed] = [0, 1500].map((inserted) =>
      range(DRAWS.texts).map(() => Piles.drawText(writers, 5500, inserted, random)!),
    );
    const found = mixed.map((text) => {
      const { changes, words } = changesIn(text);
      return Piles.findsInsert(changes, text, words, 300);
    });
    return [name, rate(found), splitShare(whole), splitShare(whole.map(Piles.withDialogueGathered))];
  });
  return {
    title: 'hands: 1,500 words by another writer in 5,500',
    header: ['Texts', 'Found within 300 words', 'Whole texts split', 'With their dialogue gathered'],
    rows: [...rows, ['Whole English novels', null, splitShare(books.flat()), null]],
  };
}
