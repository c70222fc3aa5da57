import type { CaseAnswer, Finding } from '../../engine/verification/verify-case.ts';
import { notice, type Notice } from '../../notice.ts';

const FEW_AUTHORS = 10;
/** A method that always answers 1 has a Cllr of 1. */
const USELESS_CLLR = 0.9;
const SHORT_PAIRS = 0.7;

/** What a reader must know before relying on a ratio, the gravest first. */
export function limitsOf(
  { lengths, sampled }: CaseAnswer,
  { validation, authors, pairLengths }: Finding,
): Notice[] {
  const [lowest, highest] = validation.caps.map((cap) => Math.round(10 ** Math.abs(cap)));
  const limits = [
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
    sampled &&
      notice(
        'Long texts were sampled evenly: {{known}} known and {{questioned}} questioned words were compared.',
        { ...lengths },
      ),
    notice('The validation pairs can support no ratio above {{highest}} or below 1/{{lowest}}.', {
      lowest,
      highest,
    }),
    notice(
      'The ratio holds if the other possible authors write like the reference authors, in the same genre and period. Imitation, editing and joint work were not tested.',
    ),
  ];
  return limits.filter((limit) => limit !== false);
}
