import { range } from './arrays.ts';

/** Disjoint sets of the numbers below `size`, with path halving. A set's root is its least member. */
export class UnionFind {
  private readonly parents: Int32Array;

  constructor(size: number) {
    this.parents = Int32Array.from(range(size));
  }

  find(member: number): number {
    const { parents } = this;
    while (parents[member] !== member) member = parents[member] = parents[parents[member]];
    return member;
  }

  union(first: number, second: number): void {
    const [a, b] = [this.find(first), this.find(second)];
    this.parents[Math.max(a, b)] = Math.min(a, b);
  }

  /** Each member's root. */
  roots(): Int32Array {
    return this.parents.map((_, member) => this.find(member));
  }
}
