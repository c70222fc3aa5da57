// An entry is `key << 16 | row`. A feature's key is the rank of the row's value.

const ROW: u32 = 0xffff;
const FEW: i32 = 24;

// Writes the entry that `byRow` has for each of `rows` to `out`, in order of key. Equal keys keep their order.
export function sortEntries(
  byRow: usize,
  rows: usize,
  count: i32,
  out: usize,
  spare: usize,
  buckets: usize,
): void {
  if (count <= FEW) {
    for (let i = 0; i < count; i++) {
      const entry = load<u32>(byRow + 4 * (load<u32>(rows + 4 * i) & ROW));
      let place = out + 4 * i;
      for (; place > out && load<u32>(place - 4) > (entry | ROW); place -= 4)
        store<u32>(place, load<u32>(place - 4));
      store<u32>(place, entry);
    }
    return;
  }
  // Two bytes of key: the 16-bit counts of the low one, and 512 bytes later those of the high one.
  for (let i: usize = 0; i < 1024; i += 16) v128.store(buckets + i, i32x4.splat(0));
  for (let i = 0; i < count; i++) {
    const entry = load<u32>(byRow + 4 * (load<u32>(rows + 4 * i) & ROW));
    store<u32>(out + 4 * i, entry);
    const low = buckets + 2 * ((entry >> 16) & 255);
    const high = buckets + 2 * (entry >> 24);
    store<u16>(low, load<u16>(low) + 1);
    store<u16>(high, load<u16>(high, 512) + 1, 512);
  }
  scatter(out, spare, count, buckets, 16);
  scatter(spare, out, count, buckets + 512, 24);
}

function scatter(source: usize, target: usize, count: i32, buckets: usize, shift: u32): void {
  const zero = i16x8.splat(0);
  let before = zero;
  for (let bucket = buckets; bucket < buckets + 512; bucket += 16) {
    const counts = v128.load(bucket);
    let sums = i16x8.add(counts, v128.shuffle<i16>(zero, counts, 7, 8, 9, 10, 11, 12, 13, 14));
    sums = i16x8.add(sums, v128.shuffle<i16>(zero, sums, 6, 7, 8, 9, 10, 11, 12, 13));
    sums = i16x8.add(sums, v128.shuffle<i16>(zero, sums, 4, 5, 6, 7, 8, 9, 10, 11));
    sums = i16x8.add(sums, before);
    v128.store(bucket, i16x8.sub(sums, counts));
    before = v128.shuffle<i16>(sums, sums, 7, 7, 7, 7, 7, 7, 7, 7);
  }
  for (let i = 0; i < count; i++) {
    const entry = load<u32>(source + 4 * i);
    const bucket = buckets + 2 * ((entry >> shift) & 255);
    const place = <u32>load<u16>(bucket);
    store<u16>(bucket, place + 1);
    store<u32>(target + 4 * place, entry);
  }
}

// In each of `lists` lists, `stride` bytes apart, moves the rows whose key in `byRow` is at most `key` to the front.
export function partition(
  entries: usize,
  count: i32,
  lists: i32,
  stride: usize,
  byRow: usize,
  key: u32,
  spare: usize,
): void {
  const last = (key << 16) | ROW;
  for (let list = 0; list < lists; list++, entries += stride) {
    let left = entries;
    let right = spare;
    for (let place = entries, end = entries + 4 * count; place < end; place += 4) {
      const entry = load<u32>(place);
      const step = (<u32>(load<u32>(byRow + 4 * (entry & ROW)) <= last)) << 2;
      store<u32>(left, entry);
      store<u32>(right, entry);
      left += step;
      right += 4 - step;
    }
    for (let place = spare; place < right; place += 4, left += 4) store<u32>(left, load<u32>(place));
  }
}

// Finds the purest cut of sorted entries that leaves a weight of `least` on each side.
//
// `samples` has each row's class and weight, and `sides` each class's weight on the left (0) and on the right (all
// of it); it is left as it was. `costs[w]` is w log₂ w for entropy, and w² for Gini. `found` gets the cut's purity,
// the number of entries and the weight to its left, and the number of cuts tried.
export function bestCut(
  entries: usize,
  count: i32,
  samples: usize,
  sides: usize,
  classes: i32,
  costs: usize,
  gini: bool,
  total: i32,
  cost: f64,
  least: i32,
  found: usize,
): void {
  let leftCost: f64 = 0;
  let rightCost = cost;
  let left = 0;
  let best = -Infinity;
  let bestCount = 0;
  let bestLeft = 0;
  let tried = 0;
  let entry = load<u32>(entries);
  const varies = (entry ^ load<u32>(entries + 4 * (count - 1))) > ROW;
  for (let i = 1; varies && i < count; i++) {
    const sample = samples + 8 * (entry & ROW);
    const side = sides + 8 * load<i32>(sample);
    const weight = load<i32>(sample, 4);
    const onLeft = load<i32>(side);
    const onRight = load<i32>(side, 4) - onLeft;
    store<i32>(side, onLeft + weight);
    leftCost += load<f64>(costs + 8 * (onLeft + weight)) - load<f64>(costs + 8 * onLeft);
    rightCost += load<f64>(costs + 8 * (onRight - weight)) - load<f64>(costs + 8 * onRight);
    left += weight;

    const previous = entry;
    entry = load<u32>(entries + 4 * i);
    const right = total - left;
    if ((previous ^ entry) <= ROW || left < least || right < least) continue;
    tried++;
    const purity = gini
      ? (leftCost * right + rightCost * left) / (<f64>left * right)
      : leftCost + rightCost - load<f64>(costs + 8 * left) - load<f64>(costs + 8 * right);
    if (purity <= best + 1e-9) continue;
    best = purity;
    bestCount = i;
    bestLeft = left;
  }
  if (classes < count) for (let i = 0; i < classes; i++) store<i32>(sides + 8 * i, 0);
  else
    for (let i = 0; i < count; i++)
      store<i32>(sides + 8 * load<i32>(samples + 8 * (load<u32>(entries + 4 * i) & ROW)), 0);
  store<f64>(found, best);
  store<f64>(found, bestCount, 8);
  store<f64>(found, bestLeft, 16);
  store<f64>(found, tried, 24);
}
