import { cutPassages } from '../corpus/passages.ts';
import { textsByAuthor, type LabelledText, type TrainingSet } from '../corpus/training-set.ts';
import { RowCounter } from '../features/sparse-rows.ts';
import { UserError } from '../notice.ts';
import { groupBy, sum } from '../numeric/arrays.ts';
import type { Run } from '../parallel/run.ts';
import { cutShards } from '../parallel/shards.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import type { Table } from '../trees/tree.ts';
import { PassageFeatures, type FeaturePlan } from './passage-features.ts';

/** Past either, passages are sampled evenly. The profiles still hold every word. */
const MOST_ROWS = 20_000;
const MOST_CELLS = 5_000_000;
const LEAST_ROWS_EACH = 5;
/** Rows and features both grow with the authors, so the least table grows with their square. */
const MOST_AUTHORS = 2000;
/** An author's only work is left out in this many contiguous blocks. */
const BLOCKS = 5;

/**
 * A row of features for each training passage. Each is compared with a profile of its own author that lacks its
 * whole work. With the passage in it, its own author's resemblance is 0, and the trees learn only that.
 */
export function passageTable(set: TrainingSet, plan: FeaturePlan, passageWords: number, run: Run): Table {
  const { lexicon, authors } = set;
  if (authors.length > MOST_AUTHORS) {
    throw new UserError(
      'Trees take at most {{most}} authors, and there are {{authors}}. Choose another method.',
      { most: MOST_AUTHORS, authors: authors.length },
    );
  }
  const features = new PassageFeatures(plan, lexicon);
  const { width } = features;
  const rowsEach = Math.max(
    LEAST_ROWS_EACH,
    Math.floor(Math.min(MOST_ROWS, MOST_CELLS / width) / authors.length),
  );
  const parts = textsByAuthor(set).flatMap((texts, author) =>
    sampleEvenly(partsOf(texts, lexicon, passageWords), rowsEach).map((part) => ({ author, ...part })),
  );

  const labels = Int32Array.from(parts.flatMap(({ author, sampled }) => sampled.map(() => author)));
  const values = new Float32Array(width * labels.length);
  const leftOut = new RowCounter();
  let row = 0;
  for (const { author, passages, sampled } of parts) {
    if (plan.measures.length > 0) {
      for (const passage of passages)
        leftOut.addAll(features.stopWords.removeFrom(lexicon.lowerCase.words(passage)));
    }
    leftOut.endRow();
    features.profiles.without(author, leftOut.finish(), () => {
      for (const passage of sampled) {
        const own = features.of(passage);
        for (let feature = 0; feature < width; feature++)
          values[feature * labels.length + row] = own[feature];
        row++;
      }
    });
    run.progress(row / labels.length);
  }
  return { values, width, labels, classes: authors.length };
}

/** One author's passages, in the parts that are left out together. */
function partsOf(texts: LabelledText[], lexicon: Lexicon, passageWords: number): Tokens[][] {
  const cut = (work: LabelledText[], words: number): Tokens[] =>
    work.flatMap(({ tokens }) => cutPassages(lexicon, tokens, words));
  const works = [...groupBy(texts, ({ work }) => work).values()];
  if (works.length !== 1) return works.map((work) => cut(work, passageWords));
  const words = sum(texts.map(({ tokens }) => lexicon.countWords(tokens)));
  const passages = cut(texts, Math.min(passageWords, Math.ceil(words / BLOCKS) || 1));
  return cutShards(passages, () => 1, BLOCKS);
}

function sampleEvenly(parts: Tokens[][], most: number): { passages: Tokens[]; sampled: Tokens[] }[] {
  const all = sum(parts.map(({ length }) => length));
  let seen = 0;
  return parts
    .map((passages) => ({ passages, sampled: passages.filter(() => (seen++ * most) % all < most) }))
    .filter(({ sampled }) => sampled.length > 0);
}
