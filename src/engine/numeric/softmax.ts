import { argmax, sum } from './arrays.ts';

export function softmax(values: Float64Array, sharpness = 1): Float64Array {
  const top = values[argmax(values)];
  const weights = values.map((value) => Math.exp(sharpness * (value - top)));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
