import { mean } from '../numeric/arrays.ts';
import { wilsonInterval } from '../selection/intervals.ts';
import { TUNING } from '../tuning.ts';
import { between, nearest } from './by-length.ts';
import type { Familiarity } from './familiarity.ts';
import type { Attribution, Model, OpenSet, Reason } from './model.ts';

const FEWEST_DISTINCT_WORDS = 5;

/** What is known of a text and its leader. A check that the model cannot make is null. */
export interface Checks {
  familiarity: Familiarity;
  /** The leader's, among the candidates. */
  probability: number;
  /** That it is by a candidate, and not by one of the other writers. */
  ofCandidates: number;
  /** Standard scores among the leader's own held-out passages. */
  margin: number | null;
  typicality: number | null;
  differsInRegister: boolean;
}

type Judged = Pick<Model, 'authors' | 'calibration' | 'openSet'>;
type Judgement = Pick<Attribution, 'verdict' | 'reasons' | 'record'>;

/** `author` needs every check to pass. In a closed set, no allowance is made for an outsider. */
export function judge(model: Judged, checks: Checks, closedSet: boolean): Judgement {
  const { knots, sameWork } = model.calibration;
  const { familiarity, probability, typicality } = checks;
  if (isTooShort(model, familiarity)) return { verdict: 'too-short', reasons: ['few-words'], record: null };
  if (familiarity.familiar < TUNING.checks.leastFamiliar)
    return { verdict: 'none', reasons: ['other-language'], record: null };
  if (knots.length === 0) return { verdict: 'unsure', reasons: ['untested'], record: null };

  const accept = between(knots, familiarity.fresh)((knot) => knot.accept);
  const isUnlike = typicality !== null && typicality < TUNING.verdict.leastTypicality;
  const holds: Partial<Record<Reason, boolean>> = {
    register: checks.differsInRegister,
    'unlike-leader': isUnlike,
    'other-writer': !closedSet && checks.ofCandidates < accept,
    'close-rival': probability < accept,
    ...(!closedSet &&
      probability >= accept && {
        'old-model': model.openSet === null,
        'outsider-possible': model.openSet !== null && fitOf(checks, model.openSet) < TUNING.verdict.leastFit,
      }),
  };
  const reasons = (Object.keys(holds) as Reason[]).filter((reason) => holds[reason]);
  const { words, trials, right } = nearest(knots, familiarity.fresh);
  return {
    verdict:
      reasons.length === 0
        ? 'author'
        : isUnlike && typicality < TUNING.checks.farFromTypical
          ? 'none'
          : 'unsure',
    reasons,
    record: isUnlike || checks.differsInRegister ? null : { words, trials, right, sameWork },
  };
}

/**
 * The mean of the standard scores. Each alone may pass for an outsider, who seldom does well on both. The final
 * model has read more than its folds, and leads by more on any text, so that much is taken off the margin.
 */
function fitOf({ margin, typicality }: Checks, { textLacking }: OpenSet): number {
  const earned = margin === null ? null : margin - TUNING.verdict.marginGrowth * textLacking;
  return mean([earned, typicality].filter((score) => score !== null));
}

/** A few words are enough only if the model was tried on as few, and did better than chance. */
function isTooShort({ calibration: { knots }, authors }: Judged, { distinct, words }: Familiarity): boolean {
  if (distinct >= FEWEST_DISTINCT_WORDS) return false;
  const [shortest] = knots;
  if (!shortest || shortest.words >= FEWEST_DISTINCT_WORDS || words > 2 * FEWEST_DISTINCT_WORDS) return true;
  return wilsonInterval(shortest.right, shortest.trials)[0] <= 1 / authors.length;
}
