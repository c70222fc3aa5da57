import { PairIndex } from '../numeric/pair-index.ts';
import { range, withRoom } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';

/** Runs of this many words hardly ever recur by chance. */
const RUN = 8;
const LEAST_SHARE = 0.3;
const FEWEST_RUNS = 10;

/**
 * Finds which of some texts another text copies, holds or is an excerpt of. Unlike `findCopies`, it samples
 * nothing and asks about one text at a time, so it finds 50 words and no answer depends on the other questions.
 *
 * A run is known by two 32-bit hashes. Its holders are a list: `newest[run]` is a link + 1, and link i is
 * (`links[2i]`, the text; `links[2i + 1]`, the link before it + 1).
 */
export class SharedText {
  private readonly runs = new PairIndex();
  private readonly runCounts: number[];
  private newest = new Int32Array(0);
  private links = new Int32Array(0);

  constructor(
    private readonly lexicon: Lexicon,
    texts: Tokens[],
  ) {
    let linked = 0;
    this.runCounts = texts.map((tokens, text) => {
      const before = linked;
      this.forEachRun(tokens, (first, second) => {
        const run = this.runs.add(first, second);
        const last = (this.newest = withRoom(this.newest, run + 1))[run];
        if (last > before) return;
        this.links = withRoom(this.links, 2 * linked + 2);
        this.links[2 * linked] = text;
        this.links[2 * linked + 1] = last;
        this.newest[run] = ++linked;
      });
      return linked - before;
    });
  }

  /** The indices of the texts with which `tokens` shares much of the shorter one. */
  sharedWith(tokens: Tokens): number[] {
    const { runs, newest, links, runCounts } = this;
    const shared = new Int32Array(runCounts.length);
    const met = new Set<number>();
    let unshared = 0;
    this.forEachRun(tokens, (first, second) => {
      const run = runs.find(first, second);
      if (run < 0) unshared++;
      if (run < 0 || met.has(run)) return;
      met.add(run);
      for (let link = newest[run]; link > 0; link = links[2 * link - 1]) shared[links[2 * link - 2]]++;
    });
    if (met.size < FEWEST_RUNS) return [];
    return range(shared.length).filter(
      (text) =>
        shared[text] >= Math.max(FEWEST_RUNS, LEAST_SHARE * Math.min(unshared + met.size, runCounts[text])),
    );
  }

  private forEachRun(tokens: Tokens, visit: (first: number, second: number) => void): void {
    const words = this.lexicon.lowerCase.words(tokens);
    for (let start = 0; start + RUN <= words.length; start++) {
      let first = 0;
      let second = 0;
      for (let i = start; i < start + RUN / 2; i++) {
        first = Math.imul(first ^ words[i], 0x9e3779b1);
        second = Math.imul(second ^ words[i + RUN / 2], 0x85ebca6b);
      }
      visit(first, second);
    }
  }
}
