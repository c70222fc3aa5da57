import { groupBy, range } from '../numeric/arrays.ts';
import { UnionFind } from '../numeric/union-find.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { formOf, type Tokens } from '../text/tokens.ts';
import { findSharedShingles } from './shingles.ts';

/** All numbers are indexes into the texts. */
export interface Copies {
  /** Groups of texts that are the same after cleaning, each in input order. */
  exact: number[][];
  near: NearCopy[];
  /** For each text, the first of all that copies of either kind tie it to: itself, if it has none. */
  groupOf: Int32Array;
  /** Texts of which much is in many others: either under one footer, or reposts. `groupsForFolds` tells which. */
  formulaic: number[];
}

/** About `share` of `copy` is also in `original`, which is at least as long. Each stands for its exact copies. */
export interface NearCopy {
  copy: number;
  original: number;
  share: number;
}

interface Search {
  /** One shingle in this many is looked at. */
  oneIn: number;
  /** Fewer shared shingles than this can be one set phrase. */
  leastShared: number;
  /** A shingle in more texts than this may be boilerplate, and is passed over. */
  maxDocumentFrequency: number;
}

const AS_GIVEN: Search = { oneIn: 4, leastShared: 4, maxDocumentFrequency: 8 };
const ONCE_SCREENED: Search = { oneIn: 1, leastShared: 8, maxDocumentFrequency: Infinity };
const LEAST_SHARE = 0.5;
/** Under `LEAST_SHARE`, to allow for the sampling. */
const LEAST_FORMULAIC_SHARE = 0.3;
/** The sample may have missed every shingle of a shorter text. */
const SHORT_TOKENS = 60;
const HASHED_TOKENS = 4096;

/** Exact copies, near copies and texts that lie within longer ones, in time linear in the words. */
export function findCopies(lexicon: Lexicon, texts: readonly { tokens: Tokens }[]): Copies {
  const tokens = texts.map((text) => text.tokens);
  const classes = sameTexts(tokens);
  const distinct = classes.map(([first]) => first);
  const { near, formulaic } = nearCopies(lexicon, tokens, distinct, AS_GIVEN);
  const exact = classes.filter(({ length }) => length > 1);
  const groups = new UnionFind(texts.length);
  for (const [first, ...others] of exact) for (const other of others) groups.union(first, other);
  for (const { copy, original } of near) groups.union(copy, original);
  return { exact, near, groupOf: groups.roots(), formulaic };
}

/**
 * As `groupOf`, with reposts tied too, however many they are. `screened` has had its boilerplate cut, so what the
 * texts still share would reach a model from both sides of a fold.
 */
export function groupsForFolds(
  lexicon: Lexicon,
  screened: readonly { tokens: Tokens }[],
  copies: Copies,
): Int32Array {
  if (copies.formulaic.length === 0) return copies.groupOf;
  const tokens = screened.map((text) => text.tokens);
  const groups = new UnionFind(screened.length);
  copies.groupOf.forEach((first, text) => groups.union(first, text));
  const short = range(tokens.length).filter((text) => tokens[text].length < SHORT_TOKENS);
  const suspects = [...new Set([...copies.formulaic, ...short])];
  for (const { copy, original } of nearCopies(lexicon, tokens, suspects, ONCE_SCREENED).near)
    groups.union(copy, original);
  return groups.roots();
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

/** Each text votes, shingle by shingle, for the longest and the latest of the longer texts that have it too. */
function nearCopies(
  lexicon: Lexicon,
  texts: Tokens[],
  among: number[],
  search: Search,
): Pick<Copies, 'near' | 'formulaic'> {
  const longestFirst = among.toSorted((a, b) => texts[b].length - texts[a].length || a - b);
  const { sampled, shingles, starts, documentFrequencies } = findSharedShingles(
    lexicon,
    longestFirst.map((text) => texts[text]),
    search.oneIn,
  );
  const firstText = new Int32Array(documentFrequencies.length).fill(-1);
  const lastText = new Int32Array(documentFrequencies.length);
  const votes = new Int32Array(texts.length);
  const candidates: number[] = [];
  const vote = (text: number): unknown => votes[text]++ || candidates.push(text);
  const near: NearCopy[] = [];
  const formulaic: number[] = [];

  longestFirst.forEach((copy, place) => {
    let telling = sampled[place];
    for (let i = starts[place]; i < starts[place + 1]; i++) {
      const shingle = shingles[i];
      if (documentFrequencies[shingle] > search.maxDocumentFrequency) telling--;
      else if (firstText[shingle] < 0) firstText[shingle] = lastText[shingle] = copy;
      else {
        vote(firstText[shingle]);
        if (lastText[shingle] !== firstText[shingle]) vote(lastText[shingle]);
        lastText[shingle] = copy;
      }
    }
    if (sampled[place] - telling > LEAST_FORMULAIC_SHARE * sampled[place]) formulaic.push(copy);
    const needed = Math.max(LEAST_SHARE * telling, search.leastShared);
    while (candidates.length > 0) {
      const original = candidates.pop()!;
      if (votes[original] >= needed) near.push({ copy, original, share: votes[original] / telling });
      votes[original] = 0;
    }
  });
  return { near: near.sort((a, b) => a.copy - b.copy || a.original - b.original), formulaic };
}
