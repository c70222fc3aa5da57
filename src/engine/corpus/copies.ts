import { groupBy, range } from '../numeric/arrays.ts';
import { UnionFind } from '../numeric/union-find.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { formOf, type Tokens } from '../text/tokens.ts';
import { findSharedRuns } from './shared-runs.ts';

/** All numbers are indexes into the texts. */
export interface Copies {
  /** Groups of texts that are the same after cleaning, each in input order. */
  exact: number[][];
  near: NearCopy[];
  /** For each text, the first of all that copies of either kind tie it to: itself, if it has none. */
  groupOf: Int32Array;
}

/** About `share` of `copy` is also in `original`, which is at least as long. Each stands for its exact copies. */
export interface NearCopy {
  copy: number;
  original: number;
  share: number;
}

const LEAST_SHARE = 0.5;
/** Fewer shared runs than this can be one set phrase. */
const LEAST_SHARED_RUNS = 4;
/** A run in more texts than this is a formula or boilerplate, and shows no copying. */
const MOST_HOLDERS = 8;
const HASHED_TOKENS = 4096;

/** Exact copies, near copies and texts that lie within longer ones, in time linear in the words. */
export function findCopies(lexicon: Lexicon, texts: readonly { tokens: Tokens }[]): Copies {
  const tokens = texts.map((text) => text.tokens);
  const classes = sameTexts(tokens);
  const distinct = classes
    .map(([first]) => first)
    .sort((a, b) => tokens[b].length - tokens[a].length || a - b);
  const near = nearCopies(lexicon, tokens, distinct);
  const exact = classes.filter(({ length }) => length > 1);
  const groups = new UnionFind(texts.length);
  for (const [first, ...others] of exact) for (const other of others) groups.union(first, other);
  for (const { copy, original } of near) groups.union(copy, original);
  return { exact, near, groupOf: groups.roots() };
}

/** The hash only finds candidates; identity is exact. */
function sameTexts(texts: Tokens[]): number[][] {
  const filled = range(texts.length).filter((text) => texts[text].length > 0);
  return [...groupBy(filled, (text) => hashOf(texts[text])).values()].flatMap((candidates) => {
    const classes: number[][] = [];
    for (const text of candidates) {
      const same = classes.find(([first]) => haveSameForms(texts[first], texts[text]));
      if (same) same.push(text);
      else classes.push([text]);
    }
    return classes;
  });
}

function hashOf(tokens: Tokens): number {
  let hash = tokens.length;
  const step = 1 + Math.floor(tokens.length / HASHED_TOKENS);
  for (let i = 0; i < tokens.length; i += step)
    hash = Math.imul((hash ^ (hash >>> 15)) + formOf(tokens[i]), 0x9e3779b1);
  return hash;
}

function haveSameForms(a: Tokens, b: Tokens): boolean {
  return a.length === b.length && a.every((token, i) => formOf(token) === formOf(b[i]));
}

/** Each text votes, run by run, for the longest and the latest of the texts before it that hold the run. */
function nearCopies(lexicon: Lexicon, texts: Tokens[], longestFirst: number[]): NearCopy[] {
  const { sampled, runs, starts, holders } = findSharedRuns(
    lexicon,
    longestFirst.map((text) => texts[text]),
  );
  const firstHolder = new Int32Array(holders.length).fill(-1);
  const lastHolder = new Int32Array(holders.length);
  const votes = new Int32Array(texts.length);
  const candidates: number[] = [];
  const vote = (text: number): unknown => votes[text]++ || candidates.push(text);
  const near: NearCopy[] = [];

  longestFirst.forEach((copy, place) => {
    let telling = sampled[place];
    for (let i = starts[place]; i < starts[place + 1]; i++) {
      const run = runs[i];
      if (holders[run] > MOST_HOLDERS) telling--;
      else if (firstHolder[run] < 0) firstHolder[run] = lastHolder[run] = copy;
      else {
        vote(firstHolder[run]);
        if (lastHolder[run] !== firstHolder[run]) vote(lastHolder[run]);
        lastHolder[run] = copy;
      }
    }
    const needed = Math.max(LEAST_SHARE * telling, LEAST_SHARED_RUNS);
    while (candidates.length > 0) {
      const original = candidates.pop()!;
      if (votes[original] >= needed) near.push({ copy, original, share: votes[original] / telling });
      votes[original] = 0;
    }
  });
  return near.sort((a, b) => a.copy - b.copy || a.original - b.original);
}
