import { UserError, listNames, notice, type Notice } from '../../../notice.ts';
import type { GroupSettings } from '../../../options/groups.ts';
import { canonicalOrder } from '../../corpus/canonical-order.ts';
import { findCopies } from '../../corpus/copies.ts';
import { fieldsOf, valueOf, type Corpus, type Document } from '../../corpus/document.ts';
import { prepare } from '../../corpus/prepare.ts';
import { Likeness } from '../../likeness/likeness.ts';
import { FEWEST_IN_A_STRATUM, NO_STRATUM, strataOf, type Strata } from '../../likeness/square.ts';
import { concatenate, groupBy, range } from '../../numeric/arrays.ts';
import type { Run } from '../../numeric/run.ts';
import { groupDocuments, itemOf, namesOf, type Charted, type Item } from '../items.ts';

export type PileSettings = Omit<GroupSettings, 'joinAt'>;

/** The units of a corpus, ready to be compared. No author's name plays a part. */
export interface Pile extends Charted {
  likeness: Likeness;
  strata?: Strata;
  /** By text of the likeness: the items that it stands for, which are itself and then its copies. */
  itemsOf: number[][];
}

export const FEWEST_TEXTS = 4;
/** Two matrices of so many rows take a gigabyte. */
const MOST_TEXTS = 12_000;
const FEWEST_WORDS = 10;

export async function preparePile(corpus: Corpus, settings: PileSettings, run: Run): Promise<Pile> {
  const { documents, asTyped } = corpus;
  const items = listUnits(documents, settings);
  if (settings.within) requireField(documents, settings.within);
  if (items.length > MOST_TEXTS)
    throw new UserError(
      'At most {{most}} texts can be grouped, and there are {{count}}. Compare works, or the values of a field.',
      { most: MOST_TEXTS, count: items.length },
    );
  // Screening passes over a text without an author.
  const unsigned = documents.map(({ text }, i) => ({ name: '', author: '', work: `${i}`, text }));
  const exclusions = { exactCopies: false, twoAuthors: false };
  const { lexicon, screening } = await prepare({ documents: unsigned, exclusions, asTyped }, run);
  const byContent = canonicalOrder(
    lexicon,
    screening.documents.map((document) => ({ ...document, work: '' })),
  );
  const ranks = byContent.map(() => 0);
  byContent.forEach((document, rank) => (ranks[document] = rank));

  const parts = items.map((item) =>
    item.documents.filter((i) => screening.documents[i].author !== null).sort((a, b) => ranks[a] - ranks[b]),
  );
  const texts = parts.map((own) => concatenate(own.map((i) => screening.documents[i].tokens)));
  const sized = items.map((item, i) => ({ ...item, size: lexicon.countWords(texts[i]) }));
  const usable = range(items.length)
    .filter((i) => sized[i].size >= FEWEST_WORDS)
    .sort((a, b) => ranks[parts[a][0]] - ranks[parts[b][0]]);
  const { groupOf } = findCopies(
    lexicon,
    usable.map((i) => ({ tokens: texts[i] })),
  );
  const itemsOf = [...groupBy(usable.keys(), (i) => groupOf[i]).values()].map((copies) =>
    copies.map((i) => usable[i]).sort((a, b) => sized[b].size - sized[a].size),
  );
  if (itemsOf.length < FEWEST_TEXTS)
    throw new UserError(
      'Texts are grouped by how they differ from the rest, which takes at least {{fewest}} different texts of {{words}} words or more. There are {{count}}.',
      { fewest: FEWEST_TEXTS, words: FEWEST_WORDS, count: itemsOf.length },
    );

  const strata = settings.within
    ? stratify(
        itemsOf.map(([item]) => valueOfItem(documents, items[item], settings.within)),
        settings.within,
      )
    : undefined;
  const remarks: [Item[], (names: string) => Notice][] = [
    [
      sized.filter(({ size }) => size < FEWEST_WORDS),
      (names) => notice('Left alone, as too short or not running text: {{names}}.', { names }),
    ],
    [
      itemsOf.flatMap((own) => own.slice(1)).map((i) => items[i]),
      (names) => notice('Grouped with the text that they copy, whoever copied it: {{names}}.', { names }),
    ],
    [
      itemsOf.filter((_, text) => strata?.[text] === NO_STRATUM).map(([i]) => items[i]),
      (names) =>
        notice(
          'Their subject was not taken out, as too few texts have their value of “{{field}}”: {{names}}.',
          { names, field: settings.within },
        ),
    ],
  ];
  return {
    items: sized,
    notes: remarks.flatMap(([named, word]) => (named.length > 0 ? word(namesOf(named)) : [])),
    likeness: new Likeness(
      lexicon,
      itemsOf.map(([item]) => texts[item]),
    ),
    strata,
    itemsOf,
  };
}

/** Null unless all its documents have the same. */
export function valueOfItem(documents: readonly Document[], item: Item, field: string): string | null {
  const [value, ...others] = new Set(item.documents.map((i) => valueOf(documents[i], field)));
  return others.length === 0 ? value : null;
}

/** Every document is in one. */
function listUnits(documents: readonly Document[], { unit, groupBy: field }: PileSettings): Item[] {
  const all = range(documents.length);
  if (unit !== 'field') return groupDocuments(documents, all, unit);
  requireField(documents, field);
  return Array.from(
    groupBy(all, (i) => valueOf(documents[i], field) ?? i),
    ([value, members]) =>
      itemOf(documents, members, typeof value === 'string' ? value : documents[value].name),
  );
}

function requireField(documents: readonly Document[], field: string): void {
  const known = fieldsOf(documents);
  if (!known.includes(field))
    throw new UserError('No text has the field “{{field}}”. The corpus has: {{known}}.', {
      field,
      known: listNames(known),
    });
}

function stratify(values: (string | null)[], field: string): Strata {
  const strata = strataOf(values);
  if (strata.some((stratum) => stratum !== NO_STRATUM)) return strata;
  throw new UserError(
    'No value of “{{field}}” has {{fewest}} texts or more, so there is no shared subject to take out.',
    { field, fewest: FEWEST_IN_A_STRATUM },
  );
}
