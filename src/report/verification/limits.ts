import type { CaseAnswer, CaseFinding } from '../../engine/verification/verify-case.ts';
import { notice, type Notice } from '../../notice.ts';

const FEW_AUTHORS = 10;
/** A method that always answers 1 has a Cllr of 1. */
const USELESS_CLLR = 0.9;
const SHORT_PAIRS = 0.7;
/** An allowance that changes the ratio by less than this factor is not worth a word. */
const NOTABLE = 1.5;
/** The mean atypicality from which texts are called unusual. */
const UNUSUAL = 0.4;

/** What a reader must know before relying on a ratio, the gravest first. */
export function limitsOf({ lengths, sampled }: CaseAnswer, finding: CaseFinding): Notice[] {
  const { validation, authors, pairLengths } = finding;
  const [lowest, highest] = validation.caps.map((cap) => Math.round(10 ** Math.abs(cap)));
  const limits = [
    ...heldBack(finding),
    validation.scores.cllr! > USELESS_CLLR &&
      notice(
        'At these lengths the method barely tells the reference authors apart. Do not rely on the ratio.',
      ),
    (pairLengths.known < SHORT_PAIRS * lengths.known ||
      pairLengths.questioned < SHORT_PAIRS * lengths.questioned) &&
      notice(
        'The reference works are too short to make pairs as long as this case, so the ratio was tested on shorter texts.',
      ),
    authors < FEW_AUTHORS &&
      notice('With only {{authors}} reference authors, another reference could give quite another ratio.', {
        authors,
      }),
    sampled && notice('Long texts were sampled evenly, to about 10,000 words a side.'),
    notice('The validation pairs can support no ratio above {{highest}} or below 1/{{lowest}}.', {
      lowest,
      highest,
    }),
    notice(
      'The ratio compares the candidate with writers like those of the reference. Imitation, editing and joint work were not tested.',
    ),
  ];
  return limits.filter((limit) => limit !== false);
}

/** Why the ratio is nearer to 1 than its score alone would make it. */
function heldBack({ log10Ratio, allowances }: CaseFinding): Notice[] {
  if (!allowances || Math.abs(allowances.unadjusted - log10Ratio) < Math.log10(NOTABLE)) return [];
  const { unadjusted, consistency, atypicality } = allowances;
  const isInconsistent = unadjusted > 0 && consistency < 1 / NOTABLE;
  const isAtypical = (atypicality.known + atypicality.questioned) / 2 > UNUSUAL;
  return [
    isInconsistent &&
      notice(
        'The questioned text is less like the known works than they are like each other, as a close imitator’s would be, or the candidate’s own on another subject. The ratio is held back for that.',
      ),
    isAtypical &&
      notice(
        'These texts are unusual for the reference, which may make strangers look alike. The ratio is held back for that. A reference nearer to their genre, period and spelling would help.',
      ),
  ].filter((reason) => reason !== false);
}
