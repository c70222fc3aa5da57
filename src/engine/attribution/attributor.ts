import { nearest } from './by-length.ts';
import { toLogits } from './calibration.ts';
import { readerOf, type Method, type Scorer, type WordReader } from '../methods/method.ts';
import { findMethod } from '../methods/registry.ts';
import { range, sum } from '../numeric/arrays.ts';
import { softmax } from '../numeric/softmax.ts';
import { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { familiarityOf } from './familiarity.ts';
import type { Attribution, Evidence, Model } from './model.ts';
import { findTellingWords } from './telling-words.ts';
import { judge } from './verdict.ts';

/** A model, ready to answer. */
export class Attributor {
  readonly method: Method;
  readonly scorer: Scorer;
  private readonly reader: WordReader;

  /** Pass the training lexicon if it is still at hand, to attribute tokens made with it. */
  constructor(
    readonly model: Model,
    readonly lexicon = new Lexicon(model.forms),
  ) {
    this.method = findMethod(model.method);
    this.scorer = this.method.scorer(model.parameters, lexicon);
    this.reader = readerOf(this.method, model.parameters, lexicon);
  }

  attribute(text: string | Tokens): Attribution {
    const tokens = typeof text === 'string' ? this.lexicon.tokenise(text) : text;
    const { authors, calibration, knownWords } = this.model;
    const familiarity = familiarityOf(knownWords, this.reader.words(tokens));
    const { words, fresh } = familiarity;
    if (words === 0) return { verdict: 'too-short', words, ranking: [], record: null };

    const scores = this.scorer.score(tokens);
    const logits = toLogits(this.method, calibration, scores, words, fresh);
    const probabilities = softmax(logits);
    const ranking = range(authors.length)
      .sort((a, b) => logits[b] - logits[a])
      .map((i) => ({ author: authors[i], probability: probabilities[i], score: scores[i] }));
    const tried = calibration.calibrated ? nearest(calibration.knots, fresh) : null;
    return {
      verdict: judge(calibration, familiarity, logits, ranking[0].probability),
      words,
      ranking,
      record: tried && {
        words: tried.words,
        trials: tried.trials,
        right: tried.right,
        sameWork: calibration.sameWork,
      },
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
