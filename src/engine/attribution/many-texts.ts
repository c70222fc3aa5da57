import { MANY_TEXTS, type ManyTextsOptions } from '../../options/attribution.ts';
import { resolveSettings, type GivenSettings } from '../../options/settings.ts';
import { toCorpus, type CorpusInput, type DocumentLabels } from '../corpus/document.ts';
import { inLayer, layerOf } from '../corpus/layers.ts';
import { poolDocuments } from '../corpus/pooling.ts';
import { sum } from '../numeric/arrays.ts';
import { createRun, stageOf } from '../numeric/run.ts';
import { cutShards } from '../numeric/shards.ts';
import { attributeAll, type ExplainedAttribution } from './attribute.task.ts';
import type { Model } from './model.ts';

export interface NamedAttribution
  extends ExplainedAttribution, Pick<DocumentLabels, 'name' | 'work' | 'fields'> {
  /** The author that the text was filed under. It plays no part in the answer. */
  label: string | null;
}

/** Of one batch's texts and answers. */
const BATCH_BYTES = 8_000_000;
const BYTES = { answer: 300, rank: 24, character: 2, weighedCharacter: 6 };
/** Each further thread takes some five times the model's size, so a large model gets fewer of them. */
const MOST_COPIED_BYTES = 32_000_000;

let jobs = 0;

/** An answer for each document, or each pool of them, in order. Only a batch of answers is held at a time. */
export async function* attributeEach(
  model: Model,
  corpus: CorpusInput,
  options?: GivenSettings<ManyTextsOptions>,
  run = createRun(),
): AsyncGenerator<NamedAttribution> {
  const { pool, ...given } = resolveSettings(MANY_TEXTS, options);
  const wanted = { ...given, evidence: given.evidence || given.for !== '' || given.against !== '' };
  const documents = poolDocuments(
    inLayer(layerOf(model.settings.unit), toCorpus(corpus).documents),
    pool,
    run,
  );
  const ranks = Math.min(model.authors.length, wanted.top === 'all' ? Infinity : wanted.top);
  const bytesOf = ({ text }: { text: string }): number =>
    BYTES.answer +
    BYTES.rank * ranks +
    BYTES[wanted.evidence ? 'weighedCharacter' : 'character'] * text.length;
  const batches = cutShards(documents, bytesOf, Math.ceil(sum(documents.map(bytesOf)) / BATCH_BYTES));

  const id = jobs++;
  const size = Math.min(run.pool.size, 1 + Math.floor(MOST_COPIED_BYTES / arrayBytesIn(model)));
  const threaded = { ...run, pool: { ...run.pool, size } };
  for (const [i, batch] of batches.entries()) {
    const stage = stageOf(threaded, i / batches.length, (i + 1) / batches.length);
    const series = { id, isFirst: i === 0, isLast: i === batches.length - 1 };
    const texts = batch.map(({ text }) => text);
    let next = 0;
    for (const answer of await attributeAll(model, { texts }, wanted, stage, series)) {
      const { name, author, work, fields } = batch[next++];
      yield { name, ...answer, label: author, work, fields };
    }
  }
}

/** All the answers of `attributeEach`. */
export async function attribute(...job: Parameters<typeof attributeEach>): Promise<NamedAttribution[]> {
  const answers: NamedAttribution[] = [];
  for await (const answer of attributeEach(...job)) answers.push(answer);
  return answers;
}

function arrayBytesIn(value: unknown): number {
  if (ArrayBuffer.isView(value)) return value.byteLength;
  return typeof value === 'object' && value ? sum(Object.values(value).map(arrayBytesIn)) : 0;
}
