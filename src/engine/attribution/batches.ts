// How many texts to attribute are dealt to threads, and taken in turn by each.
import { sum, totalLength } from '../numeric/arrays.ts';
import { poolFor, type Pool, type Run } from '../numeric/run.ts';
import { cutShards } from '../numeric/shards.ts';
import type { Tokens } from '../text/tokens.ts';
import type { Model } from './model.ts';

const TOKENS_A_SECOND = 1_300_000;
const CHARACTERS_A_TOKEN = 5;
/** However short a text is, each author must be scored and ranked. */
const TOKENS_AN_AUTHOR = 1;
/** Texts are scored together until their tokens or characters, and their scores, are so many. */
const BATCH = 200_000;

export function shareOut<Text extends string | Tokens>(
  texts: Text[],
  { authors }: Model,
  run: Run,
): { pool: Pool; shards: Text[][] } {
  const costOf = (text: Text): number =>
    text.length / (typeof text === 'string' ? CHARACTERS_A_TOKEN : 1) + TOKENS_AN_AUTHOR * authors.length;
  const pool = poolFor(run, sum(texts.map(costOf)) / TOKENS_A_SECOND);
  return { pool, shards: cutShards(texts, costOf, pool.size) };
}

export function batchesOf<Text extends string | Tokens>(texts: Text[], { authors }: Model): Text[][] {
  const count = Math.ceil((totalLength(texts) + authors.length * texts.length) / BATCH);
  return cutShards(texts, ({ length }) => length + authors.length, count);
}
