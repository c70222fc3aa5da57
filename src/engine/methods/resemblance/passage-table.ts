import { cutPassages } from '../../corpus/passages.ts';
import { textsByAuthor, type LabelledText, type TrainingSet } from '../../corpus/training-set.ts';
import { groupBy, quantile, sum, totalLength } from '../../numeric/arrays.ts';
import type { Run } from '../../numeric/run.ts';
import { cutShards } from '../../numeric/shards.ts';
import { RowCounter } from '../../numeric/sparse-rows.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import type { TrainingTable } from '../trees/tree.ts';
import { PassageFeatures, type FeaturePlan } from './passage-features.ts';

/** Past either, passages are sampled evenly. The profiles still hold every word. */
const MOST_ROWS = 20_000;
const MOST_CELLS = 5_000_000;
const LEAST_ROWS_EACH = 5;
/** Beyond this many, an author gets no more rows than the median author, so that the prolific do not win by bulk. */
const AMPLE_ROWS_EACH = 200;
/** A profile loses at most one part in this many: a much smaller one would not look like those met in attribution. */
const PARTS = 10;

/**
 * A row of features for each training passage. Each is compared with a profile of its own author that lacks it
 * and its neighbours. With the passage in it, its own author's resemblance is 0, and the trees learn only that.
 */
export function passageTable(
  set: TrainingSet,
  plan: FeaturePlan,
  passageWords: number,
  run: Run,
): TrainingTable {
  const { lexicon, authors } = set;
  // Leaving words out and putting them back leaves rounding behind, so it is done to a copy.
  const features = new PassageFeatures(structuredClone(plan), lexicon);
  const { width } = features;
  const byAuthor = textsByAuthor(set).map((texts) => partsOf(texts, lexicon, passageWords));
  const most = rowsEach(
    byAuthor.map((own) => own.flat().length),
    width,
  );
  const parts = byAuthor.flatMap((own, author) =>
    sampleEvenly(own, most).map((part) => ({ author, ...part })),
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

/** One author's passages, in the parts that are left out together: whole works, or contiguous blocks of large ones. */
function partsOf(texts: LabelledText[], lexicon: Lexicon, passageWords: number): Tokens[][] {
  const words = sum(texts.map(({ tokens }) => lexicon.countWords(tokens)));
  const length = Math.min(passageWords, Math.ceil(words / PARTS) || 1);
  const works = [...groupBy(texts, ({ work }) => work).values()].map((work) =>
    work.flatMap(({ tokens }) => cutPassages(lexicon, tokens, length)),
  );
  const passages = sum(works.map((work) => work.length));
  return works.flatMap((work) => cutShards(work, () => 1, Math.ceil((PARTS * work.length) / passages)));
}

function rowsEach(passages: number[], width: number): number {
  const affordable = Math.floor(Math.min(MOST_ROWS, MOST_CELLS / width) / passages.length);
  return Math.max(LEAST_ROWS_EACH, Math.min(affordable, Math.max(quantile(passages, 0.5), AMPLE_ROWS_EACH)));
}

function sampleEvenly(parts: Tokens[][], most: number): { passages: Tokens[]; sampled: Tokens[] }[] {
  const all = totalLength(parts);
  let seen = 0;
  return parts
    .map((passages) => ({ passages, sampled: passages.filter(() => (seen++ * most) % all < most) }))
    .filter(({ sampled }) => sampled.length > 0);
}
