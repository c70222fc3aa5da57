import type { Block, ItemSpan, Place } from '../io/files/catalogue.ts';
import { newId } from './records.ts';

/** In characters or bytes. A longer item has a block to itself. */
const BLOCK_LENGTH = 2_000_000;

/** Fills new blocks. */
export class BlockWriter {
  readonly blocks = new Map<string, Block>();
  private id = '';
  private room = -1;

  add(items: Block): ItemSpan[] {
    const spans: ItemSpan[] = [];
    for (const item of items) {
      if (item.length > this.room) {
        this.blocks.set((this.id = newId()), []);
        this.room = BLOCK_LENGTH;
      }
      this.room -= item.length + 1;
      const index = this.blocks.get(this.id)!.push(item) - 1;
      if (spans.at(-1)?.block === this.id) spans.at(-1)!.count++;
      else spans.push({ block: this.id, index, count: 1 });
    }
    return spans;
  }
}

/** Where item `item` of what the spans hold is. */
export function placeIn(spans: readonly ItemSpan[], item: number): Place {
  for (const { block, index, count } of spans) {
    if (item < count) return { block, index: index + item };
    item -= count;
  }
  throw new RangeError('The spans hold too few items.');
}

export function itemsIn(blocks: Map<string, Block>, spans: readonly ItemSpan[]): Block {
  return spans.flatMap(({ block, index, count }) => blocks.get(block)!.slice(index, index + count));
}
