import { notice, type Notice } from '../notice.ts';

/** The measures over a frequency table, as R stylo 0.7.7 defines them. */
export const TABLE_MEASURES = {
  'cosine-delta': notice('Cosine Delta'),
  burrows: notice('Burrows’s Delta'),
  eder: notice('Eder’s Delta'),
  'eder-simple': notice('Eder’s simple distance'),
  argamon: notice('Argamon’s Delta'),
  minmax: notice('Min-max'),
  cosine: notice('Cosine'),
  manhattan: notice('Manhattan'),
  euclidean: notice('Euclidean'),
  canberra: notice('Canberra'),
};

/** The measures over n-gram profiles. */
export const CNG_MEASURES = {
  cng: notice('CNG, over all n-grams'),
  'cng-shared': notice('CNG, over shared n-grams'),
};

export type TableMeasure = keyof typeof TABLE_MEASURES;
export type CngMeasure = keyof typeof CNG_MEASURES;
export type Measure = TableMeasure | CngMeasure;

export const MEASURES: Record<Measure, Notice> = { ...TABLE_MEASURES, ...CNG_MEASURES };

export function isCngMeasure(measure: Measure): measure is CngMeasure {
  return Object.hasOwn(CNG_MEASURES, measure);
}
