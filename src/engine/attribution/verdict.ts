import { overall } from '../../options/attribution.ts';
import { wilsonInterval } from '../selection/intervals.ts';
import { TUNING } from '../tuning.ts';
import { nearest } from './by-length.ts';
import type { Familiarity } from './familiarity.ts';
import type { Attribution, Model, Reason, Remedy, Verdict } from './model.ts';
import type { Likeness } from './open-set/likeness.ts';
import type { Signals } from './open-set/signals.ts';

/** The overall probability from which the leader is named. */
export const LIKELY = 0.9;
const FEWEST_DISTINCT_WORDS = 5;

/** What a model made of a text. */
export interface Finding {
  likeness: Likeness;
  signals: Signals | null;
  /** The leader's, among the candidates. */
  probability: number;
  someoneElse: number | null;
}

type Judgement = Pick<Attribution, 'verdict' | 'reasons' | 'remedy' | 'record'>;

/** The verdict follows from the probabilities. The reasons say what holds them down, the weightiest first. */
export function judge(model: Model, finding: Finding): Judgement {
  const { likeness, probability, someoneElse } = finding;
  if (isTooShort(model, likeness))
    return { verdict: 'too-short', reasons: ['few-words'], remedy: 'longer-text', record: null };
  const differences = differencesOf(likeness);
  const record = differences.length > 0 ? null : recordAt(model, likeness.fresh);
  // Without the network, nothing has lowered the probability of a text that is unlike the known ones.
  if (!model.openSet?.known && (someoneElse === null || differences.length > 0))
    return { verdict: 'unsure', reasons: ['old-model', ...differences], remedy: 'retrain', record };

  const verdict = verdictOf(overall(probability, someoneElse), someoneElse!);
  if (verdict === 'author') return { verdict, reasons: [], remedy: null, record };
  const reasons = [
    ...differences,
    ...(sharesSubject(likeness) ? (['same-subject'] as const) : []),
    ...doubtsOf(model, finding),
  ];
  return { verdict, reasons, remedy: remedyFor(reasons[0], finding), record };
}

/** Someone else leads when they are likelier than all the candidates together. */
function verdictOf(ofLeader: number, someoneElse: number): Verdict {
  if (ofLeader >= LIKELY) return 'author';
  return someoneElse > 1 / 2 ? 'none' : 'unsure';
}

/** The ways in which a text is unlike the known ones. */
export function differencesOf(likeness: Likeness): Reason[] {
  const { leastFamiliar, registerGap, leastTypicality } = TUNING.reasons;
  if (likeness.familiar < leastFamiliar) return ['other-language'];
  const holds: Partial<Record<Reason, boolean>> = {
    register: Math.max(likeness.leaderRegisterGap, likeness.rivalRegisterGap) > registerGap,
    'unlike-leader': (likeness.typicality ?? 0) < leastTypicality,
  };
  return (Object.keys(holds) as Reason[]).filter((reason) => holds[reason]);
}

/** With one work an author, nothing shows how unusual that is. */
function sharesSubject({ nearestOverlap, ownOverlap }: Likeness): boolean {
  const { overlap, timesOwnOverlap } = TUNING.reasons;
  return ownOverlap > 0 && nearestOverlap > Math.max(overlap, timesOwnOverlap * ownOverlap);
}

/** Who holds the rest of the probability. The lesser is named only if it alone would keep the leader from being. */
function doubtsOf({ calibration }: Model, { signals, probability, someoneElse }: Finding): Reason[] {
  if (calibration.knots.length === 0) return ['untested'];
  const isLikeAnother =
    signals !== null &&
    signals.writers > signals.candidates &&
    signals.leadOverAll < Math.min(0, signals.lead - Math.LN2);
  const doubts: [Reason, number][] = [
    ['close-rival', overall(1 - probability, someoneElse)],
    [isLikeAnother ? 'other-writer' : 'outsider-possible', someoneElse!],
  ];
  return doubts
    .sort(([, a], [, b]) => b - a)
    .filter(([, share], place) => place === 0 || share > 1 - LIKELY)
    .map(([reason]) => reason);
}

function remedyFor(reason: Reason, { likeness, signals }: Finding): Remedy {
  if (['other-language', 'register', 'unlike-leader', 'same-subject'].includes(reason)) return 'like-texts';
  if (!signals) return 'more-works';
  const { handicap, enoughWords, enoughWriters } = TUNING.reasons;
  if (signals.handicap > handicap) return 'even-texts';
  if (likeness.fresh < enoughWords) return 'longer-text';
  return reason === 'outsider-possible' && signals.writers < enoughWriters ? 'other-writers' : 'more-works';
}

function recordAt(
  { calibration: { knots, sameWork }, otherWriters }: Model,
  length: number,
): Attribution['record'] {
  if (knots.length === 0) return null;
  const { words, trials, right } = nearest(knots, length);
  return { words, trials, right, sameWork, otherWriters };
}

/** A few words are enough only if the model was tried on as few, and did better than chance. */
function isTooShort({ calibration: { knots }, authors }: Model, { distinct, words }: Familiarity): boolean {
  if (distinct >= FEWEST_DISTINCT_WORDS) return false;
  const [shortest] = knots;
  if (!shortest || shortest.words >= FEWEST_DISTINCT_WORDS || words > 2 * FEWEST_DISTINCT_WORDS) return true;
  return wilsonInterval(shortest.right, shortest.trials)[0] <= 1 / authors.length;
}
