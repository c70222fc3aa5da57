/** The k-th largest value, counting from 1, in linear time. Reorders `values`. */
export function kthLargest(values: Int32Array | Float32Array | Float64Array, k: number): number {
  const target = k - 1;
  for (let low = 0, high = values.length - 1; low < high;) {
    const pivot = values[(low + high) >> 1];
    let [left, right] = [low, high];
    while (left <= right) {
      while (values[left] > pivot) left++;
      while (values[right] < pivot) right--;
      if (left > right) break;
      const value = values[left];
      values[left++] = values[right];
      values[right--] = value;
    }
    if (target > right) low = left;
    if (target < left) high = right;
  }
  return values[target];
}

/** The ids in order of their bytes; those with the same byte stay in the order given. */
export function sortByByte(ids: Int32Array, byteOf: Uint8Array): Int32Array {
  const next = new Int32Array(257);
  const sorted = new Int32Array(ids.length);
  for (let i = 0; i < ids.length; i++) next[byteOf[ids[i]] + 1]++;
  for (let byte = 1; byte < next.length; byte++) next[byte] += next[byte - 1];
  for (let i = 0; i < ids.length; i++) sorted[next[byteOf[ids[i]]]++] = ids[i];
  return sorted;
}

/** The places of the values over `tooLittle`, in rising order. */
export function placesAbove(values: Int32Array | Float32Array | Float64Array, tooLittle: number): Int32Array {
  const kept = new Int32Array(values.length + 1);
  let size = 0;
  for (let id = 0; id < values.length; id++) {
    kept[size] = id;
    size += +(values[id] > tooLittle);
  }
  return kept.slice(0, size);
}

/** The place of a value in a rising run, or some other place if it is not there. A bisection without a branch to mispredict. */
export function placeIn(sorted: Int32Array, from: number, to: number, value: number): number {
  for (let length = to - from, half; (half = length >> 1) > 0; length -= half)
    from += half & ~((value - sorted[from + half]) >> 31);
  return from;
}
