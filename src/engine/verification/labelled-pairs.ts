import { cutPassages } from '../corpus/passages.ts';
import { mean, range, spreadSample } from '../numeric/arrays.ts';
import { Random } from '../numeric/random.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { PASSAGE_WORDS, joinShort, wordsIn } from './sides.ts';
import type { ReferenceSample } from './validation.ts';
import type { LabelledPair, Pair, Side } from './verifier.ts';

/** The words on each side of a case. */
export interface Lengths {
  known: number;
  questioned: number;
}

/** An author's passages, work by work. */
type Works = Tokens[][];

const SHORTEST_PASSAGE = 250;
const PASSAGES = 330;
const MOST_PASSAGES_AN_AUTHOR = 40;
const MOST_AUTHORS = 40;
const FOLDS = 10;
const SIDES_A_FOLD = 12;

/** Passages of the reference authors, each given as whole works, and folds of their pairs at a case's lengths. */
export function sampleReference(
  lexicon: Lexicon,
  authors: Tokens[][],
  lengths: Lengths,
  seed: number,
): ReferenceSample {
  const sampled = sampleAuthors(lexicon, authors, lengths);
  const passages = sampled
    .flatMap((works, author) => works.map((texts) => ({ author, texts })))
    .flatMap(({ author, texts }, work) => texts.map((tokens) => ({ author, work, tokens })));
  return { passages, folds: drawFolds(lexicon, sampled, lengths, new Random(seed)) };
}

export function meanLengths(lexicon: Lexicon, pairs: Pair[]): Lengths {
  const meanOf = (side: keyof Lengths): number =>
    Math.round(mean([...new Set(pairs.map((pair) => pair[side]))].map((texts) => wordsIn(lexicon, texts))));
  return { known: meanOf('known'), questioned: meanOf('questioned') };
}

function sampleAuthors(lexicon: Lexicon, authors: Tokens[][], lengths: Lengths): Works[] {
  const longest = Math.max(lengths.known, lengths.questioned);
  const words = Math.min(Math.max(longest, SHORTEST_PASSAGE), PASSAGE_WORDS);
  const chosen = spreadSample(authors, MOST_AUTHORS);
  const budget = Math.max(2 * longest, words * Math.min(MOST_PASSAGES_AN_AUTHOR, PASSAGES / chosen.length));

  return chosen.map((texts) => {
    const all = joinShort(lexicon, texts, Math.min(longest, words) / 4);
    const usual = Math.min(words, wordsIn(lexicon, all) / all.length);
    const count = Math.ceil(budget / usual);
    const works = spreadSample(all, count);
    return works.map((work) =>
      spreadSample(cutPassages(lexicon, work, words), Math.ceil(count / works.length)),
    );
  });
}

/**
 * Folds of pairs at the case's lengths. A fold takes about a sixth of the authors, draws known sides from half of
 * each one's works and questioned sides from the other half, and pairs every known with every questioned side.
 */
function drawFolds(lexicon: Lexicon, sampled: Works[], lengths: Lengths, random: Random): LabelledPair[][] {
  const perFold = Math.max(2, Math.round(sampled.length / 6));
  const sidesEach = Math.ceil(SIDES_A_FOLD / perFold);
  const draw = (author: number, works: number[], words: number): Drawn[] => {
    const pool = works.flatMap((work) => sampled[author][work].map((tokens) => ({ tokens, work })));
    const passages = pool.map(({ tokens }) => tokens);
    return random
      .shuffle(range(pool.length))
      .slice(0, sidesEach)
      .map((start) => ({
        author,
        work: `${author}.${pool[start].work}`,
        side: takeWords(lexicon, [...passages.slice(start), ...passages.slice(0, start)], words),
      }));
  };

  return drawGroups(sampled.length, perFold, random).map((authors) => {
    const known: Drawn[] = [];
    const questioned: Drawn[] = [];
    for (const author of authors) {
      const works = random.shuffle(range(sampled[author].length));
      const half = Math.floor(works.length / 2);
      known.push(...draw(author, works.slice(half), lengths.known));
      questioned.push(...draw(author, works.slice(0, half || 1), lengths.questioned));
    }
    return known.flatMap((a) =>
      questioned
        .filter((b) => a.work !== b.work)
        .map((b): LabelledPair => ({
          known: a.side,
          questioned: b.side,
          same: a.author === b.author,
          authors: [a.author, b.author],
          source: [a.work, b.work].sort().join(),
        })),
    );
  });
}

interface Drawn {
  author: number;
  work: string;
  side: Side;
}

/** Deals the authors into groups, again and again, so that each is tested about equally often. */
function drawGroups(authors: number, size: number, random: Random): number[][] {
  const groups: number[][] = [];
  while (groups.length < FOLDS) {
    const order = random.shuffle(range(authors));
    for (let first = 0; first < authors; first += size)
      groups.push(range(size).map((i) => order[(first + i) % authors]));
  }
  return groups;
}

/** The first `words` words of some passages, to within a tenth, or all that they have. */
function takeWords(lexicon: Lexicon, passages: Tokens[], words: number): Side {
  const side: Side = [];
  let wanted = words;
  for (const passage of passages) {
    const length = lexicon.countWords(passage);
    side.push(
      length <= wanted ? passage : passage.subarray(0, Math.ceil((passage.length * wanted) / length)),
    );
    if ((wanted -= length) < words / 10) break;
  }
  return side;
}
