// Chooses and scales the columns of a linear model from their Use.

import { recordAt } from '../../features/use.as';
import { Items } from '../../numeric/items.as';
import { COUNT_BITS, MOST_COUNT } from '../../numeric/packed-row';

/** As much of a Use as choosing needs. */
@unmanaged
class Spread {
  passages: i32;
  users: u16;
  /** + 1. */
  lastUser: u16;
}

/** Adds rows of one author, whose number is + 1. */
export function addSpread(rows: Items<i32>, length: i32, author: i32, spreads: Items<u64>): void {
  for (let i = 0; i < length; i++) {
    const spread = changetype<Spread>(spreads.at(rows[i] >>> COUNT_BITS));
    spread.passages += 1;
    spread.users += u16(spread.lastUser !== <u16>author);
    spread.lastUser = <u16>author;
  }
}

/** Overwrites the spreads with how many passages have each feature, or 0 if too few passages or authors do. */
export function writeMerits(spreads: Items<u64>, features: i32, fewestPassages: i32, fewestUsers: f32): void {
  const merits = changetype<Items<i32>>(spreads);
  for (let feature = 0; feature < features; feature++) {
    const spread = changetype<Spread>(spreads.at(feature));
    merits[feature] =
      spread.passages * i32(spread.passages >= fewestPassages) * i32(<f32>spread.users >= fewestUsers);
  }
}

/** Copies a row under new columns, without those of -1. Gives its new end. */
export function renumber(
  entries: Items<i32>,
  from: i32,
  to: i32,
  columnOf: Items<i32>,
  copied: Items<i32>,
  end: i32,
): i32 {
  for (let i = from; i < to; i++) {
    const column = columnOf[entries[i] >>> COUNT_BITS];
    copied[end] = (column << COUNT_BITS) | (entries[i] & MOST_COUNT);
    end += i32(column >= 0);
  }
  return end;
}

/**
 * Each column's squared scale: its copies, times its factor in `ofPassages`, over its overdispersion to a power. It is
 * rounded to four bits, so that a file holds it in a byte or less.
 */
export function writeScales(
  uses: usize,
  copies: Items<f32>,
  columns: i32,
  ofPassages: Items<f32>,
  fewestUsers: f32,
  priorFreedom: f32,
  power: f32,
  scales: Items<f32>,
): void {
  for (let column = 0; column < columns; column++) {
    const use = recordAt(uses, column);
    const dispersion = use.dispersion(priorFreedom);
    const trust = power === 1 ? <f32>1 / dispersion : Mathf.pow(dispersion, -power);
    const scale = <f32>use.users < fewestUsers ? <f32>0 : copies[column] * ofPassages[use.passages] * trust;
    scales[column] = reinterpret<f32>((reinterpret<i32>(scale) + 0x80000) & ~0xfffff);
  }
}
