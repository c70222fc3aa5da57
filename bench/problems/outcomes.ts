/** How answers with an overall probability turned out. Outsiders weigh a quarter in every figure. */
import { overallReliability, type Outcome } from '../../src/engine/attribution/reliability.ts';
import { LIKELY } from '../../src/engine/attribution/verdict.ts';
import { mean } from '../../src/engine/numeric/arrays.ts';
import { USUAL_PRIOR } from '../../src/options/attribution.ts';
import { PROBABLE } from '../../src/report/verdict.ts';

export const OUTCOME_HEADER = [
  'Calibration error',
  'Too sure by',
  'Candidates rightly at 90%',
  'At 70%',
  'Outsiders at 90%',
  'At 70%',
];

export function summarise(outcomes: Outcome[]): string[] {
  const [candidates, outsiders] = [false, true].map((kind) =>
    outcomes.filter(({ isOutsider }) => isOutsider === kind),
  );
  const excessOf = (own: Outcome[]): number =>
    mean(own.map(({ probability, isRight }) => probability - +isRight));
  const tooSure = (1 - USUAL_PRIOR) * excessOf(candidates) + USUAL_PRIOR * excessOf(outsiders);
  return [
    overallReliability(outcomes).calibrationError.toFixed(3),
    tooSure.toFixed(3),
    ...[LIKELY, PROBABLE].map((cut) =>
      percent(candidates, ({ probability, isRight }) => isRight && probability >= cut),
    ),
    ...[LIKELY, PROBABLE].map((cut) => percent(outsiders, ({ probability }) => probability >= cut)),
  ];
}

export function percent<T>(items: T[], holds: (item: T) => boolean): string {
  return `${(100 * mean(items.map((item) => Number(holds(item))))).toFixed(0)}%`;
}
