// What a project says of its models and saved results. The page reads these on its first load.
import * as v from 'valibot';
import { settings } from './checks.ts';

export const MODEL_INFO = v.object({
  /** New with every training, so it is the key for a cache. */
  id: v.string(),
  method: v.string(),
  settings,
  authors: v.array(v.string()),
  /** Of the corpus that it was trained on. */
  revision: v.string(),
  /** Trained on excerpts, only to answer with until a full model is ready. */
  quick: v.boolean(),
  /** A model of format version 1 or 2 does not. */
  weighsSomeoneElse: v.optional(v.boolean()),
});

export const RESULT_INFO = v.object({
  id: v.string(),
  /** Such as `evaluation`. Each kind has a schema of its own for its values. */
  kind: v.string(),
  name: v.string(),
  savedAt: v.number(),
  /** Of the corpus when it was saved. */
  revision: v.string(),
});

/** Plain data, each screen's under a key of its own. */
export const PROJECT_SETTINGS = v.record(v.string(), v.unknown());

export type ModelInfo = v.InferOutput<typeof MODEL_INFO>;
export type ResultInfo = v.InferOutput<typeof RESULT_INFO>;
