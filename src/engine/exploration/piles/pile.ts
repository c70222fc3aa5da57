import { UserError, listNames, notice, type Notice } from '../../../notice.ts';
import type { GroupSettings } from '../../../options/groups.ts';
import { canonicalOrder } from '../../corpus/canonical-order.ts';
import { findCopies } from '../../corpus/copies.ts';
import { fieldsOf, valueOf, type Corpus, type Document } from '../../corpus/document.ts';
import { prepare } from '../../corpus/prepare.ts';
import { Likeness, halvesOf } from '../../likeness/likeness.ts';
import { MOST_TEXTS, FEWEST_IN_A_STRATUM, NO_STRATUM, strataOf, type Strata } from '../../likeness/square.ts';
import { concatenate, groupBy, range } from '../../numeric/arrays.ts';
import type { Run } from '../../numeric/run.ts';
import type { Tokens } from '../../text/tokens.ts';
import { groupDocuments, itemOf, namesOf, type Charted, type Item } from '../items.ts';

export type PileSettings = Omit<GroupSettings, 'joinAt'>;

/** The units of a corpus, ready to be compared. No author's name plays a part. */
export interface Pile extends Charted {
  likeness: Likeness;
  strata?: Strata;
  /** By text of the likeness: the items that it stands for, which are itself and then its copies. */
  itemsOf: number[][];
  /** Two for each text. Both have a part of each of its documents, and so the same subjects. */
  halves(): Tokens[];
}

export const FEWEST_TEXTS = 4;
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
        documents,
        itemsOf.map(([item]) => items[item]),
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
  const likeness = new Likeness(
    lexicon,
    itemsOf.map(([item]) => texts[item]),
  );
  const halve = ([item]: number[], text: number): Tokens[] => {
    if (parts[item].length === 1) return halvesOf(likeness.texts[text]);
    const halves = parts[item].map((i) => halvesOf(screening.documents[i].tokens));
    return [0, 1].map((side) => concatenate(halves.map((pair) => pair[side])));
  };
  return {
    items: sized,
    notes: remarks.flatMap(([named, word]) => (named.length > 0 ? word(namesOf(named)) : [])),
    likeness,
    halves: () => itemsOf.flatMap(halve),
    strata,
    itemsOf,
  };
}

export function valuesOfItem(documents: readonly Document[], item: Item, field: string): (string | null)[] {
  return [...new Set(item.documents.map((i) => valueOf(documents[i], field)))];
}

/** Where its documents differ, the set of their values: accounts that wrote on the same subjects share those. */
export function valueOfItem(documents: readonly Document[], item: Item, field: string): string | null {
  const values = valuesOfItem(documents, item, field);
  return values.length > 1 ? JSON.stringify(values.sort()) : (values[0] ?? null);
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

/** Mixes of subjects that overlap are no strata: with their means taken out, strangers who share one stand out. */
function stratify(documents: readonly Document[], items: Item[], field: string): Strata {
  const mixes = items.map((item) => valuesOfItem(documents, item, field));
  const keys = items.map((item) => valueOfItem(documents, item, field));
  const holders = groupBy(
    mixes.flatMap((mix, i) => mix.map((value) => ({ value, key: keys[i] }))),
    ({ value }) => value,
  );
  const shared = new Set(
    [...holders].filter(([, own]) => own.some(({ key }) => key !== own[0].key)).map(([value]) => value),
  );
  const overlaps = mixes.map((mix) => mix.length > 1 && mix.some((value) => shared.has(value)));
  const strata = strataOf(keys.map((key, i) => (overlaps[i] ? null : key)));
  if (strata.some((stratum) => stratum !== NO_STRATUM)) return strata;
  if (overlaps.includes(true))
    throw new UserError(
      'What is compared holds different mixes of “{{field}}”, which cannot be taken out. Compare documents instead.',
      { field },
    );
  throw new UserError(
    'No value of “{{field}}” has {{fewest}} texts or more, so there is no shared subject to take out.',
    { field, fewest: FEWEST_IN_A_STRATUM },
  );
}
