// Sums FeatureRows by block, by author and in all. See feature-usage.ts.

import { Items } from '../numeric/items.as';
import { COUNT_BITS } from './feature-row';

let row = Items.of<i32>(0);
let features = 0;

// By feature: how many rows have it, in the open block, in the open author and in all; and how many authors.
let inBlock = Items.of<i32>(0);
let inAuthor = Items.of<i32>(0);
export let rows = Items.of<i32>(0);
export let users = Items.of<i32>(0);
/** By feature: for the open author, Σ count² / share of each block; then χ² and its degrees of freedom. */
let sums = Items.of<f32>(0);

/** The features of the open block, and those of the open author with their final counts. */
let blockIds = Items.of<i32>(0);
let blockSize = 0;
export let authorIds = Items.of<i32>(0);
export let authorCounts = Items.of<i32>(0);
let authorSize = 0;

/** Makes room for that many features, and gives the address for a row of that length. */
export function reserve(bound: i32, length: i32): usize {
  features = max(features, bound);
  inBlock = inBlock.withRoom(features);
  inAuthor = inAuthor.withRoom(features);
  rows = rows.withRoom(features);
  users = users.withRoom(features);
  sums = sums.withRoom(3 * features);
  return (row = row.withRoom(length)).at(0);
}

export function addRow(length: i32): void {
  const ids = (blockIds = blockIds.withRoom(blockSize + length + 1));
  const counts = inBlock;
  let size = blockSize;
  for (let i = 0; i < length; i++) {
    const id = row[i] >>> COUNT_BITS;
    const count = counts[id];
    ids[size] = id;
    size += i32(count === 0);
    counts[id] = count + 1;
  }
  blockSize = size;
}

/** `inverseShare` is the author's rows over the block's. */
export function endBlock(inverseShare: f32): void {
  authorIds = authorIds.withRoom(authorSize + blockSize + 1);
  for (let i = 0; i < blockSize; i++) {
    const id = blockIds[i];
    const count = inBlock[id];
    inBlock[id] = 0;
    authorIds[authorSize] = id;
    authorSize += i32(inAuthor[id] === 0);
    inAuthor[id] += count;
    sums[3 * id] += <f32>count * <f32>count * inverseShare;
  }
  blockSize = 0;
}

/** Gives how many features the author has. */
export function endAuthor(freedom: f32): i32 {
  const size = authorSize;
  authorCounts = authorCounts.withRoom(size);
  for (let i = 0; i < size; i++) {
    const id = authorIds[i];
    const count = inAuthor[id];
    inAuthor[id] = 0;
    authorCounts[i] = count;
    rows[id] += count;
    users[id] += 1;
    // A single use falls in some block whatever the feature is.
    const tells = f32(i32(count > 1));
    sums[3 * id + 1] += tells * (sums[3 * id] / <f32>count - <f32>count);
    sums[3 * id + 2] += tells * freedom;
    sums[3 * id] = 0;
  }
  authorSize = 0;
  return size;
}

/** Each feature's χ² over its degrees of freedom, with `prior` added to both. */
export function dispersions(prior: f32): usize {
  const ratios = Items.of<f32>(features);
  for (let id = 0; id < features; id++) ratios[id] = (sums[3 * id + 1] + prior) / (sums[3 * id + 2] + prior);
  return ratios.at(0);
}
