import { argmax, sum } from './arrays.ts';

export function softmax(values: Float64Array, inverseTemperature = 1): Float64Array {
  const top = values[argmax(values)];
  const weights = values.map((value) => Math.exp(inverseTemperature * (value - top)));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

export function logSumExp(values: ArrayLike<number>): number {
  const top = values[argmax(values)];
  let total = 0;
  for (let i = 0; i < values.length; i++) total += Math.exp(values[i] - top);
  return top + Math.log(total);
}
