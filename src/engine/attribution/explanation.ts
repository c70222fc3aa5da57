import type { AuthorPair } from '../../options/attribution.ts';
import type { Scale } from '../selection/estimator.ts';
import type { Attributor } from './attributor.ts';
import type { Attribution, Evidence } from './model.ts';

export interface Explanation {
  first: string;
  second: string;
  /** Positive for `first`, even where the score is a distance. Null for a method whose score is not a sum over the text. */
  evidence: Evidence | null;
}

/** The evidence in a text that got this ranking. Null for a text without words. */
export function explainRanking(
  attributor: Attributor,
  text: string,
  ranking: Attribution['ranking'],
  pair: Partial<AuthorPair> = {},
): Explanation | null {
  if (ranking.length === 0) return null;
  const [wishedFor, wishedAgainst] = [pair.for?.normalize(), pair.against?.normalize()];
  const bestBut = (taken?: string): string =>
    ranking.find(({ author }) => author.normalize() !== taken?.normalize())!.author;
  const first = wishedFor || bestBut(wishedAgainst);
  const second = wishedAgainst && wishedAgainst !== wishedFor ? wishedAgainst : bestBut(first);
  const spelled = (name: string): string =>
    ranking.find(({ author }) => author.normalize() === name)?.author ?? name;
  return {
    first: spelled(first),
    second: spelled(second),
    evidence: inFavour(attributor.explain(text, first, second), attributor.method.scale),
  };
}

/** What adds to a distance speaks against that author, so there the signs are turned. */
function inFavour(evidence: Evidence | null, scale: Scale): Evidence | null {
  if (!evidence || scale !== 'distance') return evidence;
  const { weights, rest, difference, tellingWords } = evidence;
  return {
    ...evidence,
    weights: weights.map((weight) => -weight),
    rest: -rest,
    difference: -difference,
    tellingWords: tellingWords.map((word) => ({ ...word, weight: -word.weight })).reverse(),
  };
}
