import { argmax } from '../numeric/arrays.ts';
import { softmax } from '../numeric/softmax.ts';
import { TUNING } from '../tuning.ts';
import type { LabelledLogits } from './open-set/margins.ts';

/** The verdict `author` promises nine in ten. */
const LEAST = 0.9;
const MOST = 0.999;

/** The lowest probability from LEAST up above which the leaders of held-out passages were right often enough. */
export function fitAcceptThreshold(answers: LabelledLogits[]): number {
  const named = answers
    .map(({ author, logits }) => ({
      probability: softmax(logits)[argmax(logits)],
      isRight: argmax(logits) === author,
    }))
    .filter(({ probability }) => probability >= LEAST)
    .sort((a, b) => a.probability - b.probability);
  let right = named.filter(({ isRight }) => isRight).length;
  let dropped = 0;
  while (right < TUNING.checks.precision * (named.length - dropped))
    right -= Number(named[dropped++].isRight);
  return dropped === 0 ? LEAST : Math.min(MOST, named[dropped]?.probability ?? MOST);
}
