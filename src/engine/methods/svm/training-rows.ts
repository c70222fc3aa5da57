import { passagesByAuthor } from '../../corpus/thinning.ts';
import type { TrainingSet } from '../../corpus/training-set.ts';
import { CharacterGrams, ROOT, type StoredGrams } from '../../features/character-grams.ts';
import type { PairIndex } from '../../features/pair-index.ts';
import { Tally } from '../../features/tally.ts';
import { WordGrams } from '../../features/word-grams.ts';
import { sum } from '../../numeric/arrays.ts';
import { kthLargest } from '../../numeric/select.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import { T } from '../blend/tuning.ts';
import { COUNT_BITS, LinearSpace, MOST_COUNT, lanesFor } from './linear-space.ts';

export const LONGEST_GRAM = T.svmOrder;
/** A feature is kept if this share of the authors use it. What fewer use is mostly names and topics. */
const SHARE_OF_AUTHORS = T.share;
const ENOUGH_AUTHORS = 15;
/** Words and pairs are few beside the character n-grams, and would be drowned at equal scale. */
const WORD_SCALE = T.ww;
const MOST_WEIGHTS = 16_000_000;
const MOST_COLUMNS = 1_000_000;
const MOST_TOKENS = 5_000_000;

/** The columns are the kept character n-grams, by id, and then the kept tokens and pairs. */
export interface Features {
  characters: StoredGrams;
  wordKeys: Int32Array;
}

export interface TrainingRows {
  space: LinearSpace;
  /** Row r is the entries from `starts[r]` up to `starts[r + 1]`. Rows come author by author. */
  starts: Int32Array;
  labels: number[];
  features: Features;
  columns: number;
}

/** A row for each passage, over the features that are worth a weight. */
export function buildRows(set: TrainingSet, passageWords: number): TrainingRows {
  const groups = passagesByAuthor(set, passageWords, MOST_TOKENS);
  const labels = groups.flatMap((own, author) => own.map(() => author));
  const passages = groups.flat();
  const mostColumns = Math.min(MOST_COLUMNS, Math.floor(MOST_WEIGHTS / lanesFor(groups.length)));
  const space = new LinearSpace(
    groups.length,
    mostColumns + 1,
    sum(passages.map((passage) => mostEntries(set.lexicon, passage))),
  );

  // Until the choice is made, character n-grams have the even columns and words the odd.
  const [characters, words, tally] = [
    new CharacterGrams({ longest: LONGEST_GRAM }),
    new WordGrams(),
    new Tally(),
  ];
  const starts = new Int32Array(passages.length + 1);
  passages.forEach((passage, row) => {
    tally.clear().addAll(characters.walk(set.lexicon, passage, true), characters.index.size);
    const middle = space.write(starts[row], tally.addSuffixes(characters, 'occurrences'), 0, 2);
    tally.clear().addAll(words.walk(set.lexicon, passage, true), words.index.size);
    starts[row + 1] = space.write(middle, tally, 1, 2);
  });

  const candidates = 2 * Math.max(characters.index.size, words.index.size);
  const frequencies = chooseFeatures(space.entries, starts, labels, candidates, mostColumns);
  const columnOf = new Int32Array(candidates).fill(-1);
  let columns = 0;
  const keep = (index: PairIndex, parity: number, scale: number): Int32Array => {
    const keys: number[] = [];
    for (let id = 0; id < index.size; id++) {
      const frequency = frequencies[2 * id + parity];
      const isRoot = parity === 0 && id === ROOT;
      if (frequency === 0 && !isRoot) continue;
      if (!isRoot) space.scales[columns] = (scale * (1 + Math.log(labels.length / frequency)) ** T.idf) ** 2;
      columnOf[2 * id + parity] = columns++;
      // A prefix is at least as common as its n-gram, so it has been kept too.
      keys.push(parity === 0 && !isRoot ? columnOf[2 * index.first(id)] : index.first(id), index.second(id));
    }
    return Int32Array.from(keys);
  };
  const features = {
    characters: { longest: LONGEST_GRAM, keys: keep(characters.index, 0, 1) },
    wordKeys: keep(words.index, 1, WORD_SCALE),
  };
  renumberColumns(space.entries, starts, columnOf);
  return { space, starts, labels, features, columns };
}

function mostEntries({ letterStarts }: Lexicon, passage: Tokens): number {
  let characters = passage.length + 1;
  for (let i = 0; i < passage.length; i++)
    characters += letterStarts[(passage[i] >> 2) + 1] - letterStarts[passage[i] >> 2];
  return LONGEST_GRAM * characters + 2 * passage.length;
}

/** In how many rows each column stands, or 0 if it is not kept. */
function chooseFeatures(
  entries: Uint32Array,
  starts: Int32Array,
  labels: number[],
  candidates: number,
  most: number,
): Float32Array {
  const frequencies = new Float32Array(candidates);
  const users = new Int32Array(candidates);
  const counted = new Int32Array(candidates);
  const met = new Int32Array(candidates + 1);
  let writers = 0;
  for (let row = 0, end = 0; row < labels.length; row = end, writers++) {
    while (labels[end] === labels[row]) end++;
    let size = 0;
    for (let entry = starts[row]; entry < starts[end]; entry++) {
      const column = entries[entry] >>> COUNT_BITS;
      met[size] = column;
      size += (counted[column]++ - 1) >>> 31;
    }
    for (let i = 0; i < size; i++) {
      frequencies[met[i]] += counted[met[i]];
      users[met[i]]++;
      counted[met[i]] = 0;
    }
  }
  const fewestUsers = Math.min(SHARE_OF_AUTHORS * writers, ENOUGH_AUTHORS);
  // With only a few rows an author, a feature met once is all there is to go on.
  const fewestRows = labels.length >= 10 * writers ? 2 : 1;
  let kept = 0;
  for (let column = 0; column < candidates; column++) {
    if (users[column] < fewestUsers || frequencies[column] < fewestRows) frequencies[column] = 0;
    else kept++;
  }
  const tooRare = kept > most ? kthLargest(frequencies.slice(), most + 1) : 0;
  return tooRare > 0 ? frequencies.map((frequency) => (frequency > tooRare ? frequency : 0)) : frequencies;
}

/** In place. Entries whose new column is -1 are dropped. */
function renumberColumns(entries: Uint32Array, starts: Int32Array, columnOf: Int32Array): void {
  for (let row = 1, from = 0, to = 0; row < starts.length; row++) {
    for (const end = starts[row]; from < end; from++) {
      const column = columnOf[entries[from] >>> COUNT_BITS];
      entries[to] = (column << COUNT_BITS) | (entries[from] & MOST_COUNT);
      to += ~column >>> 31;
    }
    starts[row] = to;
  }
}
