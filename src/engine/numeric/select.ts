/** The k-th largest value, counting from 1, in linear time. Reorders `values`. */
export function kthLargest(values: Float32Array | Float64Array, k: number): number {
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
