import { withRoom } from '../numeric/arrays.ts';
import { cutShards } from '../numeric/shards.ts';
import { Tally } from './tally.ts';

const BLOCKS = 4;
/** As if two more authors had used the feature evenly. */
const PRIOR_FREEDOM = 2 * (BLOCKS - 1);

/**
 * How much more each feature's rate varies within an author than chance would make it: Pearson's χ² over
 * consecutive blocks of each author's passages, per degree of freedom. A habit has about 1, a topic far more.
 */
export class Overdispersion {
  /** By feature: χ² and its degrees of freedom; then, for the open author, Σ count² / share of each block. */
  private sums = new Float32Array(0);
  private readonly inBlock = new Tally();
  private readonly inAuthor = new Tally();

  /** Reads one author's passages in order. Gives how many of them have each feature, until the next call. */
  addAuthor<Passage>(passages: Passage[], featuresOf: (passage: Passage) => Tally): Tally {
    const { inBlock, inAuthor } = this;
    const blocks = cutShards(passages, () => 1, BLOCKS);
    inAuthor.clear();
    for (const block of blocks) {
      inBlock.clear();
      for (const passage of block) {
        const features = featuresOf(passage);
        inBlock.addAll(features.met(), features.counts.length - 1);
      }
      this.sums = withRoom(this.sums, 3 * inBlock.counts.length);
      addBlock(inBlock, passages.length / block.length, this.sums);
      inAuthor.merge(inBlock);
    }
    endAuthor(inAuthor, blocks.length - 1, this.sums);
    return inAuthor;
  }

  /** Shrunk towards 1, since a rare feature gives little to go on. */
  of(feature: number): number {
    return (this.sums[3 * feature] + PRIOR_FREEDOM) / (this.sums[3 * feature + 1] + PRIOR_FREEDOM) || 1;
  }
}

function addBlock({ ids, size, counts }: Tally, inverseShare: number, sums: Float32Array): void {
  for (let i = 0; i < size; i++) sums[3 * ids[i] + 2] += counts[ids[i]] ** 2 * inverseShare;
}

function endAuthor({ ids, size, counts }: Tally, freedom: number, sums: Float32Array): void {
  for (let i = 0; i < size; i++) {
    const at = 3 * ids[i];
    const count = counts[ids[i]];
    // A single use falls in some block whatever the feature is.
    if (count > 1) {
      sums[at] += sums[at + 2] / count - count;
      sums[at + 1] += freedom;
    }
    sums[at + 2] = 0;
  }
}
