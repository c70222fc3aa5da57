import { argmax, sum } from './arrays.ts';

export function softmax(values: Float64Array, inverseTemperature = 1): Float64Array {
  const top = values[argmax(values)];
  const weights = values.map((value) => Math.exp(inverseTemperature * (value - top)));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
