// Sums a term over the entries of sparse rows against a panel of eight texts, laid out [feature][text].
// Row r has the entries from starts[r] up to starts[r + 1], and its eight sums go to out + r * stride.

function term(kind: i32, a: v128, b: v128): v128 {
  if (kind === 0) return f64x2.mul(a, b);
  if (kind === 1) return f64x2.pmin(a, b);
  return f64x2.div(f64x2.pmin(a, b), f64x2.add(a, b));
}

function sumRows(
  kind: i32,
  panel: usize,
  starts: usize,
  columns: usize,
  values: usize,
  rows: i32,
  out: usize,
  stride: usize,
): void {
  for (let row = 0; row < rows; row++, out += stride) {
    let first = f64x2.splat(0),
      second = first,
      third = first,
      fourth = first;
    const end = load<i32>(starts + 4 * row, 4);
    for (let entry = load<i32>(starts + 4 * row); entry < end; entry++) {
      const value = v128.load64_splat(values + 8 * entry);
      const texts = panel + 64 * load<i32>(columns + 4 * entry);
      first = f64x2.add(first, inline.always(term(kind, value, v128.load(texts))));
      second = f64x2.add(second, inline.always(term(kind, value, v128.load(texts, 16))));
      third = f64x2.add(third, inline.always(term(kind, value, v128.load(texts, 32))));
      fourth = f64x2.add(fourth, inline.always(term(kind, value, v128.load(texts, 48))));
    }
    v128.store(out, first);
    v128.store(out, second, 16);
    v128.store(out, third, 32);
    v128.store(out, fourth, 48);
  }
}

export function product(
  panel: usize,
  starts: usize,
  columns: usize,
  values: usize,
  rows: i32,
  out: usize,
  stride: usize,
): void {
  inline.always(sumRows(0, panel, starts, columns, values, rows, out, stride));
}

export function minimum(
  panel: usize,
  starts: usize,
  columns: usize,
  values: usize,
  rows: i32,
  out: usize,
  stride: usize,
): void {
  inline.always(sumRows(1, panel, starts, columns, values, rows, out, stride));
}

export function share(
  panel: usize,
  starts: usize,
  columns: usize,
  values: usize,
  rows: i32,
  out: usize,
  stride: usize,
): void {
  inline.always(sumRows(2, panel, starts, columns, values, rows, out, stride));
}
