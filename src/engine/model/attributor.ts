import { asEvidence, type Method, type Scorer } from '../methods/method.ts';
import { findMethod } from '../methods/registry.ts';
import { range, sum } from '../numeric/arrays.ts';
import { softmax } from '../numeric/softmax.ts';
import { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import type { Attribution, Evidence, Model } from './model.ts';
import { findTellingWords } from './telling-words.ts';

/** A model, ready to answer. */
export class Attributor {
  readonly method: Method;
  readonly scorer: Scorer;

  /** Pass the training lexicon if it is still at hand, to attribute tokens made with it. */
  constructor(
    readonly model: Model,
    readonly lexicon = new Lexicon(model.forms),
  ) {
    this.method = findMethod(model.method);
    this.scorer = this.method.scorer(model.parameters, lexicon);
  }

  attribute(text: string | Tokens): Attribution {
    const tokens = typeof text === 'string' ? this.lexicon.tokenise(text) : text;
    const words = this.lexicon.countWords(tokens);
    if (words === 0) return { verdict: 'too-short', words, ranking: [], record: null };
    const scores = this.scorer.score(tokens);
    const evidence = asEvidence(this.method, scores);
    const probabilities = softmax(evidence);
    const ranking = range(scores.length)
      .sort((a, b) => evidence[b] - evidence[a])
      .map((i) => ({ author: this.model.authors[i], probability: probabilities[i], score: scores[i] }));
    return {
      verdict: words < 4 ? 'too-short' : ranking[0].probability > 0.9 ? 'author' : 'unsure',
      words,
      ranking,
      record: null,
    };
  }

  /** Why `first` scores above or below `second`. Null for a method whose score is not a sum over the text. */
  explain(text: string, first: string, second: string): Evidence | null {
    if (!this.scorer.explain) return null;
    const [a, b] = [first, second].map((author) => this.model.authors.indexOf(author));
    const { tokens, starts, ends } = this.lexicon.tokeniseWithPlaces(text);
    const scores = this.scorer.score(tokens);
    const weights = this.scorer.explain(tokens, a, b);
    const difference = scores[a] - scores[b];
    const tellingWords = findTellingWords(this.lexicon, tokens, weights);
    return { starts, ends, weights, rest: difference - sum(weights), difference, tellingWords };
  }
}
