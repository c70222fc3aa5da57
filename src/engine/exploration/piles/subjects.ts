// Whether a pile's groups are subjects rather than writers.
import { notice, type Notice } from '../../../notice.ts';
import { fieldsOf, type Document } from '../../corpus/document.ts';
import { keywordRows } from '../../features/keywords.ts';
import { Likeness, halvesOf } from '../../likeness/likeness.ts';
import { dot } from '../../likeness/style-space.ts';
import { LIKENESS } from '../../likeness/tuning.ts';
import type { ViewName } from '../../likeness/views.ts';
import { countEach, mean, range, sum } from '../../numeric/arrays.ts';
import { rowOf } from '../../numeric/sparse-rows.ts';
import { valueOfItem, valuesOfItem, type Pile, type PileSettings } from './pile.ts';

export interface Doubt {
  warning: Notice;
  /** The field that the groups follow, if there is one. */
  field: string | null;
}

/** What the logistic regression for "these groups are subjects" reads. */
export const SUBJECT_TERMS = ['intercept', 'keywords', 'words', 'masked', 'skeleton'] as const;

const LEAST_COHESION = 0.005;
/** Short texts show few habits, and chance can make a group share more than all of them. */
const MOST_SHARED = 1.5;
/** The adjusted Rand index from which groups are a field's values, and that from which it may be what they follow. */
const AGREEMENT = { same: 0.6, related: 0.25 };
/** Fewer pairs agree with some field by chance. */
const FEWEST_PAIRS = 5;

/** `groups` list texts of the pile's likeness. */
export function doubtGroups(
  documents: readonly Document[],
  pile: Pile,
  groups: number[][],
  settings: PileSettings,
): Doubt | null {
  if (sum(groups.map(({ length }) => pairsAmong(length))) < FEWEST_PAIRS) return null;
  // Within strata the words of the subject are already taken out, and what is left of them is a writer's choice.
  const followsContent =
    !pile.strata && weighSubjects(subjectTerms(pile.likeness, groups, pile.halves())) > 0;
  const items = pile.itemsOf.map(([item]) => pile.items[item]);
  const [closest] = fieldsOf(documents)
    .filter((field) => field !== settings.within)
    .flatMap((field) => {
      // A field that changes within most accounts does not name their writers.
      const isSuspect =
        followsContent ||
        2 * items.filter((item) => valuesOfItem(documents, item, field).length > 1).length > items.length;
      // A table's column of subjects may have been read as its authors.
      if (field === 'author' && !isSuspect) return [];
      const values = items.map((item, text) => valueOfItem(documents, item, field) ?? text);
      const agreement = adjustedRand(groups, values);
      return agreement >= (isSuspect ? AGREEMENT.related : AGREEMENT.same) ? { field, agreement } : [];
    })
    .sort((a, b) => b.agreement - a.agreement);
  if (closest)
    return {
      field: closest.field,
      warning: notice(
        'These groups follow “{{field}}”, so they may be subjects and not writers. Unless that field names the writer, take it out and group again.',
        { field: closest.field },
      ),
    };
  if (!followsContent) return null;
  return {
    field: null,
    warning: notice(
      'These groups follow content more than style, so they may be subjects and not writers. Give each text its subject in a field and take that out, or group texts on one subject.',
    ),
  };
}

/** The SUBJECT_TERMS. Texts on one subject share their keywords, but not the habits that each has all through. */
export function subjectTerms(
  likeness: Likeness,
  groups: number[][],
  halved = likeness.texts.flatMap(halvesOf),
): number[] {
  const joined = groups.filter(({ length }) => length > 1);
  const halves = new Likeness(likeness.lexicon, halved);
  return [
    1,
    Math.log(Math.max(keywordCohesion(likeness, joined), LEAST_COHESION)),
    ...(['words', 'masked', 'skeleton'] as const).map((view) => habitsShared(halves, view, joined)),
  ];
}

export function weighSubjects(terms: number[]): number {
  return sum(SUBJECT_TERMS.map((term, i) => LIKENESS.subjects[term] * terms[i]));
}

function keywordCohesion({ lexicon, texts }: Likeness, groups: number[][]): number {
  const rows = keywordRows(lexicon, texts);
  const { within, across } = meanProducts(
    texts.map(() => 1),
    groups,
    (members) => {
      const total = new Map<number, number>();
      for (const { columns, values } of members.map((text) => rowOf(rows, text)))
        columns.forEach((word, i) => total.set(word, (total.get(word) ?? 0) + values[i]));
      return sum(Array.from(total.values(), (value) => value * value));
    },
  );
  return within - across;
}

/** How alike the texts of a group are, as a share of how alike the two halves of one text are. */
function habitsShared(halves: Likeness, view: ViewName, groups: number[][]): number {
  const space = halves.space(view);
  const squaredSum = (members: number[]): number => {
    const own = members.flatMap((text) => halves.texts.slice(2 * text, 2 * text + 2));
    const total = space.sumOf(
      own,
      own.map(() => 0.5),
    );
    return dot(total, total);
  };
  const selves = range(halves.texts.length / 2).map((text) => squaredSum([text]));
  const { within, across } = meanProducts(selves, groups, squaredSum);
  const ofHalves = 2 * mean(groups.flat().map((text) => selves[text])) - 1;
  return Math.min((within - across) / Math.max(ofHalves - across, LEAST_COHESION), MOST_SHARED);
}

/** The mean product of a text with the rest of its group, and with any other, from the squared lengths of sums. */
function meanProducts(
  selves: number[],
  groups: number[][],
  squaredSum: (members: number[]) => number,
): { within: number; across: number } {
  const summed = (members: number[]): number =>
    (squaredSum(members) - sum(members.map((text) => selves[text]))) / (members.length - 1);
  return {
    within: sum(groups.map(summed)) / groups.flat().length,
    across: summed(range(selves.length)) / selves.length,
  };
}

/** Hubert and Arabie (1985): 1 if the groups are the values, and about 0 by chance. */
function adjustedRand(groups: number[][], values: (string | number)[]): number {
  const pairsIn = (labels: (string | number)[]): number =>
    sum([...countEach(labels).values()].map(pairsAmong));
  const both = sum(groups.map((members) => pairsIn(members.map((text) => values[text]))));
  const [ofGroups, ofValues] = [sum(groups.map(({ length }) => pairsAmong(length))), pairsIn(values)];
  const expected = (ofGroups * ofValues) / pairsAmong(values.length);
  return (both - expected) / ((ofGroups + ofValues) / 2 - expected || 1);
}

export function pairsAmong(count: number): number {
  return (count * (count - 1)) / 2;
}
