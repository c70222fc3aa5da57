import type { Settings } from '../../options/settings.ts';
import type { TrainingSet } from '../corpus/training-set.ts';
import type { Run } from '../numeric/run.ts';
import type { Arena } from '../numeric/wasm.ts';
import type { Analyzer } from '../text/analyzers.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { CountedSet, type PassageMask } from './counted-set.ts';

/** The score of an author who has no text in a fold. */
export const NEVER = -1e9;

/**
 * What a score is. A `log-product` grows with the text's length; a `share` is from 0 to 1, like a forest's
 * votes; only for a `distance` is lower better.
 */
export type Scale = 'log-product' | 'log-odds' | 'similarity' | 'distance' | 'share';

/** What learns to score texts. `Parameters` is plain objects, arrays, numbers, strings and typed arrays. */
export interface Estimator<Parameters = unknown, S = Settings> {
  id: string;
  scale: Scale;
  /** Its time for each token, as a multiple of that of counting words and pairs, which is the default. */
  effort?: number;
  /** Learns from `set.texts` alone. In a fold an author can have no text, and must still get a finite score. */
  train(set: TrainingSet, settings: S, run: Run): Parameters | Promise<Parameters>;
  /** For one that learns from a matrix of passages, whose folds then read no token again. `train` must give the same. */
  learn?(counted: CountedSet, settings: S, seed: number): Learner<Parameters>;
  /** Whether it learns from a counted set's `tokenGrams`. All that do are trained together. */
  readsTokenGrams?: boolean;
  /** `lexicon` numbers terms as the one in training did, though not forms. It grows with each new text. A model's parts share an `arena`. */
  scorer(parameters: Parameters, lexicon: Lexicon, arena?: Arena): Scorer;
  /** Parameters that score alike, and that take less room or no longer spell out the training texts. */
  forStorage?(parameters: Parameters): Parameters;
  /** For one that does not read words as `wordAnalyzer` does. */
  analyzer?(parameters: Parameters, lexicon: Lexicon): Analyzer;
  /** Whether, trained on this set, it reads Bengali and its romanised form alike. */
  romanises?(set: TrainingSet, settings: S): boolean;
}

/** Learns from some of a counted set's passages: a fold's, or all. The result lasts as long as the arena's scope. */
export type Learner<Parameters = unknown> = (passages: PassageMask, run: Run) => Fitted<Parameters>;

/** Each is built only if it is asked for. */
export interface Fitted<Parameters> {
  /** It scores as that of its parameters would, through the views that counted the passages. */
  scorer(): Scorer;
  parameters(): Parameters;
}

/** The same learner, whose parameters are completed. */
export function storing<Part, Whole>(
  learner: Learner<Part>,
  complete: (part: Part) => Whole,
): Learner<Whole> {
  return (passages, run) => {
    const { scorer, parameters } = learner(passages, run);
    return { scorer, parameters: () => complete(parameters()) };
  };
}

/** The two members of an estimator that `learn` settles. */
export function fromCounts<Parameters, S>(
  learn: NonNullable<Estimator<Parameters, S>['learn']>,
): Required<Pick<Estimator<Parameters, S>, 'train' | 'learn'>> {
  return {
    learn,
    train(set, settings, run) {
      const counted = new CountedSet(set, (settings as Settings).passageWords as number);
      return learn(counted, settings, run.seed)(counted.whole, run).parameters();
    },
  };
}

export interface Scorer {
  /** A finite number for each author. */
  score(tokens: Tokens): Float64Array;
  /**
   * What each token adds to the first author's score minus the second's. What is left of that difference,
   * such as a prior, belongs to no token. Absent where a score is not a sum.
   */
  explain?(tokens: Tokens, first: number, second: number): Float64Array;
}

/** Scores turned so that higher is likelier, on a scale that a softmax suits. The order is kept. */
export function asEvidence({ scale }: { scale: Scale }, scores: Float64Array): Float64Array {
  if (scale === 'distance') return scores.map((distance) => -distance);
  if (scale === 'share') return scores.map((share) => Math.log(share + 0.1 / scores.length));
  return scores;
}
