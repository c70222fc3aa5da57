import type { AuthorPair } from '../../options/attribution.ts';
import type { Attributor } from './attributor.ts';
import type { Attribution, Evidence } from './model.ts';

export interface Explanation {
  first: string;
  second: string;
  /** Null for a method whose score is not a sum over the text. */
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
    evidence: attributor.explain(text, first, second),
  };
}
