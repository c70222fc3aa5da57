import type { Settings } from '../../options/settings.ts';
import { mean, range } from '../numeric/arrays.ts';
import type { Run } from '../numeric/run.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { traceCurves, type CurvePoint } from './curves.ts';
import { calibrate, type Calibrated } from './likelihood-ratio.ts';
import { scoreOutcomes, type Outcome, type VerificationScores } from './metrics.ts';
import type { Comparer, Pair, ReferencePassage, Trial, Verifier } from './verifier.ts';

/** A pair whose answer is known. */
export type Exercise = Pair & Omit<Trial, 'scores'>;

export interface Validation {
  /** Each pair's ratio comes from a calibration that saw neither of its authors. */
  pairs: (Outcome & { scores?: number[] })[];
  scores: VerificationScores;
  curves: CurvePoint[];
  caps: [number, number];
  thresholds?: number[];
}

const FEWEST_IN_A_COHORT = 4;

/**
 * A verifier with its reference passages and trials. A real case's authors are strangers to the reference, so
 * each round of exercises is scored without any passage by the authors in it.
 *
 * A smaller cohort makes any two strangers look more alike. So `asked`, the pairs of a case, sit every round
 * beside the exercises, and their mean scores are on the scale that the calibration knows.
 */
export class Examiner {
  readonly comparer: Comparer;
  readonly askedScores: number[][];
  private readonly rounds: Trial[][];

  constructor(
    private readonly verifier: Verifier,
    private readonly settings: Settings,
    lexicon: Lexicon,
    private readonly reference: ReferencePassage[],
    rounds: Exercise[][],
    run: Run,
    asked: Pair[] = [],
  ) {
    this.comparer = verifier.prepare(lexicon, reference, settings, run.seed);
    const sittings: number[][][] = [];
    this.rounds = rounds.map((exercises, round) => {
      run.progress((round + 1) / (rounds.length + 1));
      const cohort = this.cohortWithout(authorsOf(exercises));
      if (!cohort) return [];
      const scores = this.comparer.score(cohort, [...exercises, ...asked]);
      sittings.push(scores.slice(exercises.length));
      return exercises.map((exercise, i) => ({ ...exercise, scores: scores[i] }));
    });
    this.askedScores = (sittings[0] ?? []).map((scores, pair) =>
      scores.map((_, i) => mean(sittings.map((sitting) => sitting[pair][i]))),
    );
  }

  /** Null if too few passages are left. */
  cohortWithout(authors = new Set<number>()): number[] | null {
    const cohort = range(this.reference.length).filter((row) => !authors.has(this.reference[row].author));
    return cohort.length < FEWEST_IN_A_COHORT ? null : cohort;
  }

  calibrateWithout(authors = new Set<number>()): Calibrated | null {
    const trials = this.rounds.flat().filter((trial) => !trial.authors.some((author) => authors.has(author)));
    return calibrate(this.verifier, trials, this.settings);
  }

  /** Null unless pairs of both kinds could be tested. */
  validate(): Validation | null {
    const pairs = this.rounds.flatMap((trials) => {
      const calibrated = trials.length > 0 && this.calibrateWithout(authorsOf(trials));
      if (!calibrated) return [];
      return trials
        .filter(({ recombined }) => !recombined)
        .map(({ same, scores }) => ({
          same,
          log10Ratio: calibrated.log10Ratio(scores),
          ...(calibrated.thresholds && { scores }),
        }));
    });
    const scores = scoreOutcomes(pairs);
    if (scores.cllr === null) return null;
    const { caps, thresholds } = this.calibrateWithout()!;
    return { pairs, scores, curves: traceCurves(pairs, caps), caps, thresholds };
  }
}

function authorsOf(trials: Pick<Trial, 'authors'>[]): Set<number> {
  return new Set(trials.flatMap(({ authors }) => authors));
}
