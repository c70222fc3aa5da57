import type { Refusal } from '../../options/verification-notes.ts';
import { groupBy } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import type { Atypicality, NoveltyDetector } from './atypicality.ts';
import { consistencyOf, heldOutPairs } from './known-works.ts';
import { meanLengths } from './labelled-pairs.ts';
import { allowForKnownWorks, allowForUnfitReference } from './likelihood-ratio.ts';
import type { PairValidator } from './validation.ts';
import type { Pair } from './verifier.ts';

/** With the known works, whole, that its known side stands for. */
export type CasePair = Pair & { works: Tokens[] };

/** What stands between a case's calibrated ratio and the one that is given. */
export interface Allowances {
  /** The log10 ratio without them. */
  unadjusted: number;
  atypicality: Atypicality;
  /** With the known works, from 0 to 1. It is 1 where they are too few to tell. */
  consistency: number;
}

/** With a side this atypical, nothing that the validation shows speaks for the case. */
const FAR_OUTSIDE = 2.8;

/** The ratios of the pairs that `validator` was made for, held back as far as each falls outside what was tested. */
export function weighPairs(
  lexicon: Lexicon,
  validator: PairValidator,
  detector: NoveltyDetector,
  pairs: CasePair[],
): (Allowances & { log10Ratio: number; refusal?: Refusal })[] {
  const { logRatio, toLog10 } = validator.calibration!;
  const consistencies = new Map<Pair, number>();
  for (const [works, own] of groupBy(pairs, (pair) => pair.works)) {
    const heldOut = heldOutPairs(lexicon, works, meanLengths(lexicon, own).questioned);
    if (heldOut.length === 0) continue;
    const scores = validator.comparer.score(validator.cohort, [...own, ...heldOut]).map(logRatio);
    own.forEach((pair, i) => consistencies.set(pair, consistencyOf(scores[i], scores.slice(own.length))));
  }
  return pairs.map((pair, i) => {
    const calibrated = logRatio(validator.caseScores[i]);
    const [atypicality, consistency] = [detector.measure(pair), consistencies.get(pair) ?? 1];
    const adjusted = allowForUnfitReference(allowForKnownWorks(calibrated, consistency), atypicality);
    const refusal = refusalOf(atypicality);
    return {
      log10Ratio: toLog10(adjusted),
      unadjusted: toLog10(calibrated),
      atypicality,
      consistency,
      refusal,
    };
  });
}

function refusalOf({ known, questioned }: Atypicality): Refusal | undefined {
  if (Math.max(known, questioned) < FAR_OUTSIDE) return undefined;
  if (Math.min(known, questioned) >= FAR_OUTSIDE / 2) return 'unfit-reference';
  return known > questioned ? 'unlike-known' : 'unlike-questioned';
}
