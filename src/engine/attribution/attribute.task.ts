import type { ManyTextsOptions } from '../../options/attribution.ts';
import { sum, totalLength } from '../numeric/arrays.ts';
import { poolFor, type Pool, type Run, type Task } from '../numeric/run.ts';
import { cutShards } from '../numeric/shards.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { receiveLexicon, sendLexicon, type SentLexicon } from '../text/shared-lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { Attributor } from './attributor.ts';
import { explainRanking, type Explanation } from './explanation.ts';
import type { Attribution, Model } from './model.ts';
import { otherHandsOf, type OtherHand } from './timeline/timeline.ts';

const TOKENS_A_SECOND = 1_300_000;
const WARM_UP_SECONDS = 0.5;
const CHARACTERS_A_TOKEN = 5;
/** However short a text is, each author must be scored and ranked. */
const TOKENS_AN_AUTHOR = 1;
/** Texts are scored together until their tokens or characters, and their scores, are so many. */
const BATCH = 200_000;

/** A fold's texts are tokens already, of the lexicon that its model was trained with. */
type Texts = { texts: string[]; lexicon?: undefined } | { texts: Tokens[]; lexicon: Lexicon };
type Wanted = Partial<Omit<ManyTextsOptions, 'pool'>>;

export interface ExplainedAttribution extends Attribution {
  /** If the evidence was asked for. Null for a text without words. */
  explanation?: Explanation | null;
  /** If they were asked for. */
  otherHands?: OtherHand[];
}

/** Rankings cross threads as numbers: to copy an object for each author costs more than to score them. */
interface Packed {
  answers: (Omit<ExplainedAttribution, 'ranking'> & { ranked: number })[];
  /** Author, probability and score of each entry of each ranking. */
  rankings: Float64Array;
}

/**
 * The batches of one job. Its threads keep the model open until the last, since a copy for each batch would
 * take several times the model's memory.
 */
export interface Series {
  id: number;
  isFirst: boolean;
  isLast: boolean;
}

interface TextShard {
  /** Left out where the thread should have it already. */
  model?: Model;
  forms?: SentLexicon;
  texts: (string | Tokens)[];
  wanted: Wanted;
  series?: Series;
}

let kept: { id: number; attributor: Attributor } | undefined;

/** What a model says of each text, on several threads if they are many. An answer is unpacked when it is taken. */
export async function attributeAll(
  model: Model,
  { texts, lexicon }: Texts,
  wanted: Wanted,
  run: Run,
  series?: Series,
): Promise<Iterable<ExplainedAttribution>> {
  const { pool, shards } = shareOut<string | Tokens>(texts, model, run);
  const forms = lexicon && sendLexicon(lexicon);
  const answer = (sent?: Model): Promise<(Packed | null)[]> =>
    pool.map(
      attributeTask,
      shards.map((shard) => ({ model: sent, forms, texts: shard, wanted, series })),
      run.progress,
    );
  const packed = series && !series.isFirst ? await answer() : [null];
  return unpack((packed.includes(null) ? await answer(model) : packed) as Packed[], model.authors);
}

/** Null if the thread has no model to answer with, as when another job has used it meanwhile. */
export const attributeTask: Task<TextShard, Packed | null> = {
  name: 'attribute',
  run(shard, progress) {
    const attributor = attributorOf(shard);
    if (!attributor) return null;
    const { texts, wanted } = shard;
    const { closedSet, outsiderPrior, top = 'all', evidence, otherHands } = wanted;
    const ids = new Map(attributor.model.authors.map((author, id) => [author, id]));
    const places = Math.min(ids.size, top === 'all' ? Infinity : top);
    const rankings = new Float64Array(3 * places * texts.length);
    let filled = 0;
    const batches = batchesOf(texts, attributor.model);
    const answers = batches.flatMap((batch, step) => {
      progress?.(step / batches.length);
      return attributor
        .attributeAll(batch as string[], { closedSet, outsiderPrior })
        .map((answer, i) => pack(answer, batch[i]));
    });
    return { answers, rankings };

    function pack({ ranking, ...rest }: Attribution, text: string | Tokens): Packed['answers'][number] {
      for (const { author, probability, score } of ranking.slice(0, places)) {
        rankings[filled++] = ids.get(author)!;
        rankings[filled++] = probability;
        rankings[filled++] = score;
      }
      return {
        ...rest,
        ranked: Math.min(places, ranking.length),
        ...(otherHands && { otherHands: otherHandsOf(attributor!, text as string, { ...rest, ranking }) }),
        ...(evidence && { explanation: explainRanking(attributor!, text as string, ranking, wanted) }),
      };
    }
  },
};

function shareOut<Text extends string | Tokens>(
  texts: Text[],
  { authors }: Model,
  run: Run,
): { pool: Pool; shards: Text[][] } {
  const costOf = (text: Text): number =>
    text.length / (typeof text === 'string' ? CHARACTERS_A_TOKEN : 1) + TOKENS_AN_AUTHOR * authors.length;
  const pool = poolFor(run, sum(texts.map(costOf)) / TOKENS_A_SECOND, WARM_UP_SECONDS);
  return { pool, shards: cutShards(texts, costOf, pool.size) };
}

function batchesOf<Text extends string | Tokens>(texts: Text[], { authors }: Model): Text[][] {
  const count = Math.ceil((totalLength(texts) + authors.length * texts.length) / BATCH);
  return cutShards(texts, ({ length }) => length + authors.length, count);
}

function attributorOf({ model, forms, series }: TextShard): Attributor | undefined {
  const attributor =
    series && series.id === kept?.id
      ? kept.attributor
      : model && new Attributor(model, forms === undefined ? undefined : receiveLexicon(forms));
  kept = attributor && series && !series.isLast ? { id: series.id, attributor } : undefined;
  return attributor;
}

function* unpack(shards: Packed[], authors: string[]): Generator<ExplainedAttribution> {
  for (const { answers, rankings } of shards) {
    let at = 0;
    for (const { ranked, ...rest } of answers) {
      const ranking: Attribution['ranking'] = [];
      for (; ranking.length < ranked; at += 3)
        ranking.push({
          author: authors[rankings[at]],
          probability: rankings[at + 1],
          score: rankings[at + 2],
        });
      yield { ...rest, ranking };
    }
  }
}
