/** A perceptron with one hidden layer of tanh units. */
export interface Perceptron {
  /** For each unit: a weight for each input, and then its bias. */
  hidden: number[][];
  /** For each output: a weight for each input, then for each unit, and then its bias. */
  outputs: number[][];
}

export function outputsOf({ hidden, outputs }: Perceptron, inputs: number[]): number[] {
  const values = valuesOf(hidden, inputs);
  return outputs.map((weights) => weigh(weights, values));
}

/** The inputs, and then what each unit makes of them. */
export function valuesOf(hidden: number[][], inputs: number[]): number[] {
  return inputs.concat(hidden.map((weights) => Math.tanh(weigh(weights, inputs))));
}

export function weigh(weights: number[], values: number[]): number {
  let total = weights[values.length];
  for (let i = 0; i < values.length; i++) total += weights[i] * values[i];
  return total;
}
