// The records that usage.as.ts writes and the estimators' kernels read.

/** How widely and how evenly a feature is used. All of it is one half of a line of the processor's cache. */
@unmanaged
export class Use {
  /** How many passages have it, and how many authors. */
  passages: i32;
  users: i32;
  /** Pearson's, between consecutive blocks of each author's passages, and its degrees of freedom. */
  chiSquare: f32;
  freedom: f32;
  /** While it is summed: its passages in the open block, and in the open author. */
  inBlock: i32;
  inAuthor: i32;
  /** And that author's Σ count² / share over the blocks. */
  squares: f32;
  /** The mean of the authors' rates, once word-evidence.as.ts has added them. */
  rate: f32;

  /** How much more its rate varies within an author than chance would make it. A habit has about 1, a topic far more. */
  @inline
  dispersion(priorFreedom: f32): f32 {
    return (this.chiSquare + priorFreedom) / (this.freedom + priorFreedom);
  }
}

@unmanaged
export class Cell {
  feature: i32;
  count: i32;
}

export function recordAt(uses: usize, feature: i32): Use {
  return changetype<Use>(uses + <usize>feature * offsetof<Use>());
}

export function cellAt(cells: usize, i: i32): Cell {
  return changetype<Cell>(cells + <usize>i * offsetof<Cell>());
}
