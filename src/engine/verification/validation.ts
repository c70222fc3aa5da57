import type { VerifySettings } from '../../options/verification.ts';
import type { Masker } from '../features/masking.ts';
import { mean, range } from '../numeric/arrays.ts';
import type { Run } from '../numeric/run.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { traceCurves, type CurvePoint } from './curves.ts';
import { calibrate, type Calibrated } from './likelihood-ratio.ts';
import { scoreRatios, type PairRatio, type VerificationScores } from './metrics.ts';
import { VERIFIER_OF } from './registry.ts';
import { maskComparer, maskerFor } from './style-only.ts';
import type { Comparer, LabelledPair, Pair, ReferencePassage, ScoredPair } from './verifier.ts';

/** What a verifier is calibrated on. */
export interface ReferenceSample {
  passages: ReferencePassage[];
  folds: LabelledPair[][];
}

export interface Validation {
  /** Each pair's ratio comes from a calibration that saw neither of its authors. */
  pairs: (PairRatio & { scores?: number[] })[];
  scores: VerificationScores;
  curves: CurvePoint[];
  caps: [number, number];
  thresholds?: number[];
}

const FEWEST_IN_A_COHORT = 4;

/**
 * A verifier, cross-validated by author. A real case's authors are strangers to the reference, so each fold of
 * labelled pairs is scored without any passage by the authors in it.
 *
 * A smaller cohort makes any two strangers look more alike. So the pairs of a case are scored in every fold too,
 * and their mean scores are on the scale that the calibration knows.
 */
export class PairValidator {
  readonly comparer: Comparer;
  /** Gives a text as the comparer reads it. */
  readonly mask: Masker;
  /** All the reference passages, and the calibration on all the labelled pairs. */
  readonly cohort: number[];
  readonly calibration: Calibrated | null;
  readonly caseScores: number[][];
  private readonly folds: ScoredPair[][];

  constructor(
    lexicon: Lexicon,
    private readonly sample: ReferenceSample,
    private readonly settings: VerifySettings,
    run: Run,
    casePairs: Pair[] = [],
  ) {
    this.mask = settings.styleOnly ? maskerFor(lexicon, sample.passages) : (tokens) => tokens;
    const passages = sample.passages.map((passage) => ({ ...passage, tokens: this.mask(passage.tokens) }));
    const comparer = VERIFIER_OF[settings.method].prepare(lexicon, passages, settings);
    this.comparer = settings.styleOnly ? maskComparer(comparer, this.mask) : comparer;
    this.cohort = range(sample.passages.length);
    const byFold: number[][][] = [];
    this.folds = sample.folds.map((pairs, fold) => {
      run.progress((fold + 1) / (sample.folds.length + 1));
      const cohort = this.cohortWithout(authorsOf(pairs));
      if (!cohort) return [];
      const scores = this.comparer.score(cohort, [...pairs, ...casePairs]);
      byFold.push(scores.slice(pairs.length));
      return pairs.map((pair, i) => ({ ...pair, scores: scores[i] }));
    });
    this.caseScores = (byFold[0] ?? []).map((scores, pair) =>
      scores.map((_, i) => mean(byFold.map((fold) => fold[pair][i]))),
    );
    this.calibration = calibrate(this.folds.flat(), settings);
  }

  /** Null if too few passages are left. */
  cohortWithout(authors: Set<number>): number[] | null {
    const cohort = this.cohort.filter((row) => !authors.has(this.sample.passages[row].author));
    return cohort.length < FEWEST_IN_A_COHORT ? null : cohort;
  }

  calibrateWithout(authors: Set<number>): Calibrated | null {
    if (authors.size === 0) return this.calibration;
    const pairs = this.folds.flat().filter((pair) => !pair.authors.some((author) => authors.has(author)));
    return calibrate(pairs, this.settings);
  }

  /** Null unless pairs of both kinds could be tested. */
  validate(): Validation | null {
    const pairs = this.folds.flatMap((fold) => {
      const calibrated = fold.length > 0 && this.calibrateWithout(authorsOf(fold));
      if (!calibrated) return [];
      return fold
        .filter(({ recombined }) => !recombined)
        .map(({ same, scores }) => ({
          same,
          log10Ratio: calibrated.toLog10(calibrated.logRatio(scores)),
          ...(calibrated.thresholds && { scores }),
        }));
    });
    const scores = scoreRatios(pairs);
    if (scores.cllr === null) return null;
    const { caps, thresholds } = this.calibration!;
    return { pairs, scores, curves: traceCurves(pairs, caps), caps, thresholds };
  }
}

function authorsOf(pairs: Pick<LabelledPair, 'authors'>[]): Set<number> {
  return new Set(pairs.flatMap(({ authors }) => authors));
}
