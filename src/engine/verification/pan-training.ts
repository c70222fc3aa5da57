import { groupBy, range, spreadSample } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { ShingleIndex } from '../corpus/shingle-index.ts';
import { toSide } from './sides.ts';
import type { Exercise } from './validation.ts';
import type { Pair, ReferencePassage } from './verifier.ts';

/** A problem whose texts are tokenised. Equal texts are one array. */
export interface ReadProblem extends Pair {
  id: string;
  same?: boolean;
  /** The known texts, then the questioned one. */
  texts: Tokens[];
}

export interface PanTraining {
  reference: ReferencePassage[];
  rounds: Exercise[][];
  /** The training authors who have one of these texts, and in a large set the others of their lots. */
  authorsToAvoid(texts: Tokens[]): number[];
}

const ROUNDS = 10;
const FEW_PROBLEMS = 40;
const MOST_PASSAGES = 1000;
/** Each cohort costs as much as many problems, so a large set's authors are avoided in whole lots. */
const LOTS = 6;

/**
 * Turns training problems into reference passages and exercises. PAN names no authors and reuses documents, so
 * texts count as one author's when a problem or a copy links them.
 */
export function toTraining(lexicon: Lexicon, problems: ReadProblem[]): PanTraining {
  const texts = [...new Set(problems.flatMap((problem) => problem.texts))];
  const indexOf = new Map(texts.map((text, i) => [text, i]));
  const shared = new ShingleIndex(lexicon, texts);

  const links = range(texts.length);
  const authorOf = (text: number): number => {
    while (links[text] !== text) text = links[text] = links[links[text]];
    return text;
  };
  const link = (group: number[]): void =>
    group.forEach((text) => (links[authorOf(text)] = authorOf(group[0])));
  for (const text of texts) link(shared.sharedWith(text));
  for (const { texts, same } of problems)
    link((same ? texts : texts.slice(0, -1)).map((text) => indexOf.get(text)!));

  const exercises = problems.map(({ id, known, questioned, same, texts }): Exercise => {
    const [first, last] = [texts[0], texts.at(-1)!].map((text) => authorOf(indexOf.get(text)!));
    return { known, questioned, same: same!, authors: [first, last], source: id };
  });
  const byCandidate = [...groupBy(exercises, ({ authors }) => authors[0]).values()];
  const passages = texts.flatMap((text, i) =>
    toSide(lexicon, [text]).map((tokens) => ({ author: authorOf(i), work: i, tokens })),
  );
  const rounds = range(ROUNDS)
    .map((round) => byCandidate.filter((_, i) => i % ROUNDS === round).flat())
    .filter((round) => round.length > 0);
  const textsOf = groupBy(texts, (text) => authorOf(indexOf.get(text)!));
  const authors = [...textsOf.keys()];
  const isSmall = problems.length < FEW_PROBLEMS;
  const lotOf = (author: number): number => (isSmall ? author : author % LOTS);
  return {
    reference: spreadSample(passages, MOST_PASSAGES),
    rounds: isSmall ? rounds.map((round) => [...round, ...recombine(lexicon, round, textsOf)]) : rounds,
    authorsToAvoid(others) {
      const lots = new Set(others.flatMap((text) => shared.sharedWith(text).map((i) => lotOf(authorOf(i)))));
      return authors.filter((author) => lots.has(lotOf(author)));
    },
  };
}

/** A few problems cannot place a threshold, so their texts make more: each in turn is put to each author. */
function recombine(lexicon: Lexicon, round: Exercise[], textsOf: Map<number, Tokens[]>): Exercise[] {
  const authors = [...new Set(round.flatMap((exercise) => exercise.authors))];
  return authors.flatMap((writer) =>
    textsOf.get(writer)!.flatMap((text, i) => {
      const questioned = toSide(lexicon, [text]);
      return authors.flatMap((candidate): Exercise[] => {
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
