import type { Model } from '../../engine/attribution/model.ts';
import type { Stack } from '../../engine/attribution/stack-scorer.ts';
import { NgramIndex, ROOT } from '../../engine/features/ngram-index.ts';

/** A model as format version 1 stored it. */
export interface ModelV1 extends Omit<Model, 'parts' | 'stack' | 'calibration'> {
  parameters: unknown;
  calibration: {
    sameWork: boolean;
    knots: Record<'words' | 'sharpness' | 'trials' | 'right' | 'sure' | 'like', number>[];
  };
}

const BLEND_PARTS = ['words', 'characters', 'svm'];

export function upgradeModel({ parameters, calibration, ...model }: ModelV1): Model {
  const blend = model.method === 'blend' ? (parameters as { parts: unknown[]; mix: Stack }) : null;
  return {
    ...model,
    parts: blend?.parts.map((part, i) => ({ estimator: BLEND_PARTS[i], parameters: part })) ?? [
      { estimator: model.method, parameters: withSuffixLinks(model.method, parameters) },
    ],
    stack: blend?.mix ?? null,
    calibration: {
      sameWork: calibration.sameWork,
      knots: calibration.knots.map(({ sharpness, sure, like, ...knot }) => ({
        ...knot,
        inverseTemperature: sharpness,
        accept: sure,
        reject: like,
      })),
    },
  };
}

interface WithGrams {
  grams: Int32Array;
  profiles?: { rows: { columns: Int32Array }; size: number };
  table?: { features: Int32Array };
}

/** Version 1 stored n-grams as (prefix or -1, symbol), without their suffixes. */
function withSuffixLinks(method: string, parameters: unknown): unknown {
  const { grams, profiles, table } = parameters as WithGrams;
  if ((method !== 'cng' && method !== 'delta') || grams.length === 0) return parameters;
  const index = new NgramIndex();
  const ids: number[] = [];
  for (let i = 0; i < grams.length; i += 2) ids.push(index.extend(ids[grams[i]] ?? ROOT, grams[i + 1]));
  for (const used of [profiles?.rows.columns, table?.features]) used?.set(used.map((gram) => ids[gram]));
  if (profiles) profiles.size = index.size;
  return { ...(parameters as object), grams: index.toStored() };
}
