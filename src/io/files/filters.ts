type Integers = Int32Array<ArrayBuffer>;

/** A way to make integers smaller before they are cut into planes. */
interface ArrayFilter {
  suits(array: Int32Array): boolean;
  apply(array: Int32Array): Integers;
  /** May overwrite what it is given. */
  undo(filtered: Integers): Integers;
}

/** For an array that never falls, such as the starts of sparse rows. */
const differences: ArrayFilter = {
  suits: (array) => array.every((item, i) => i === 0 || item >= array[i - 1]),
  apply: (array) => array.map((item, i) => item - (array[i - 1] ?? 0)),
  undo(steps) {
    for (let i = 1; i < steps.length; i++) steps[i] += steps[i - 1];
    return steps;
  },
};

/**
 * For the keys of pairs, mostly in order: the differences of the first halves, then the second halves, which are
 * differences too while the first half stays the same.
 */
const pairDifferences: ArrayFilter = {
  suits: ({ length }) => length % 2 === 0,

  apply(array) {
    const [steps, pairs] = [new Int32Array(array.length), array.length / 2];
    for (let i = 0, first = 0, second = 0; i < pairs; first = array[2 * i], second = array[2 * i++ + 1]) {
      steps[i] = array[2 * i] - first;
      steps[pairs + i] = array[2 * i + 1] - (steps[i] === 0 ? second : 0);
    }
    return steps;
  },

  undo(steps) {
    const [array, pairs] = [new Int32Array(steps.length), steps.length >> 1];
    for (let i = 0, first = 0, second = 0; i < pairs; i++) {
      array[2 * i] = first = (first + steps[i]) | 0;
      array[2 * i + 1] = second = (steps[pairs + i] + (steps[i] === 0 ? second : 0)) | 0;
    }
    return array;
  },
};

const none: ArrayFilter = { suits: () => true, apply: (array) => array.slice(), undo: (array) => array };

/** A file names a filter by its place here. */
export const FILTERS = [none, differences, pairDifferences];
