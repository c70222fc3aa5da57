import { ShingleIndex } from '../corpus/shingle-index.ts';
import { groupBy, range, spreadSample } from '../numeric/arrays.ts';
import { UnionFind } from '../numeric/union-find.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { toSide } from './sides.ts';
import type { ReferenceSample } from './validation.ts';
import type { LabelledPair, Pair } from './verifier.ts';

/** A problem whose texts are tokenised. Equal texts are one array. */
export interface ReadProblem extends Pair {
  id: string;
  language: string;
  same?: boolean;
  /** The known texts, then the questioned one. */
  texts: Tokens[];
}

export interface PanTraining extends ReferenceSample {
  /** The training authors who have one of these texts, and in a large set the others of their buckets. */
  authorsToAvoid(texts: Tokens[]): number[];
}

const FOLDS = 10;
const FEW_PROBLEMS = 40;
const MOST_PASSAGES = 1000;
/** Each cohort costs as much as many problems, so a large set's authors are avoided in whole buckets. */
const BUCKETS = 6;

/**
 * Turns training problems into reference passages and pairs. PAN names no authors and reuses documents, so
 * texts count as one author's when a problem or a copy links them.
 */
export function toTraining(lexicon: Lexicon, problems: ReadProblem[]): PanTraining {
  const texts = [...new Set(problems.flatMap((problem) => problem.texts))];
  const indexOf = new Map(texts.map((text, i) => [text, i]));
  const shared = new ShingleIndex(lexicon, texts);

  const linked = new UnionFind(texts.length);
  // By root. Linked texts take the number of the first one's author, which also settles their bucket.
  const numbers = range(texts.length);
  const authorOf = (text: number): number => numbers[linked.find(text)];
  const link = ([first, ...others]: number[]): void => {
    for (const text of others) {
      const number = authorOf(first);
      linked.union(text, first);
      numbers[linked.find(first)] = number;
    }
  };
  for (const text of texts) link(shared.sharedWith(text));
  for (const { texts, same } of problems)
    link((same ? texts : texts.slice(0, -1)).map((text) => indexOf.get(text)!));

  const pairs = problems.map(({ id, known, questioned, same, texts }): LabelledPair => {
    const [first, last] = [texts[0], texts.at(-1)!].map((text) => authorOf(indexOf.get(text)!));
    return { known, questioned, same: same!, authors: [first, last], source: id };
  });
  const byCandidate = [...groupBy(pairs, ({ authors }) => authors[0]).values()];
  const passages = texts.flatMap((text, i) =>
    toSide(lexicon, [text]).map((tokens) => ({ author: authorOf(i), work: i, tokens })),
  );
  const folds = range(FOLDS)
    .map((fold) => byCandidate.filter((_, i) => i % FOLDS === fold).flat())
    .filter((fold) => fold.length > 0);
  const textsOf = groupBy(texts, (text) => authorOf(indexOf.get(text)!));
  const authors = [...textsOf.keys()];
  const isSmall = problems.length < FEW_PROBLEMS;
  const bucketOf = (author: number): number => (isSmall ? author : author % BUCKETS);
  return {
    passages: spreadSample(passages, MOST_PASSAGES),
    folds: isSmall ? folds.map((fold) => [...fold, ...recombine(lexicon, fold, textsOf)]) : folds,
    authorsToAvoid(others) {
      const buckets = new Set(
        others.flatMap((text) => shared.sharedWith(text).map((i) => bucketOf(authorOf(i)))),
      );
      return authors.filter((author) => buckets.has(bucketOf(author)));
    },
  };
}

/** A few problems cannot place a threshold, so their texts make more: each in turn is put to each author. */
function recombine(lexicon: Lexicon, fold: LabelledPair[], textsOf: Map<number, Tokens[]>): LabelledPair[] {
  const authors = [...new Set(fold.flatMap((pair) => pair.authors))];
  return authors.flatMap((writer) =>
    textsOf.get(writer)!.flatMap((text, i) => {
      const questioned = toSide(lexicon, [text]);
      return authors.flatMap((candidate): LabelledPair[] => {
        const known = textsOf.get(candidate)!.filter((other) => other !== text);
        if (known.length === 0) return [];
        const source = `${candidate} ${writer} ${i}`;
        return [
          {
            known: toSide(lexicon, known),
            questioned,
            same: candidate === writer,
            authors: [candidate, writer],
            source,
            recombined: true,
          },
        ];
      });
    }),
  );
}
