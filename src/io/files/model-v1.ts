// Version 1 stored a lexicon's forms and left every other id to be counted anew from them. The result is checked
// like any other model, so the types here say only what the upgrade reads.
import * as v from 'valibot';
import { digestTerms, scriptOfForms } from '../../engine/attribution/stored-lexicon.ts';
import { digestGrams } from '../../engine/features/gram-digests.ts';
import { NgramIndex, ROOT } from '../../engine/features/ngram-index.ts';
import { LONGEST_GRAM } from '../../engine/features/spellings.ts';
import { arrangeContents } from '../../engine/methods/resemblance/profiles.ts';
import { trigramSetsOf } from '../../engine/methods/resemblance/trigram-sets.ts';
import type { SparseRows } from '../../engine/numeric/sparse-rows.ts';
import { CODE_POINTS, codePointsOf } from '../../engine/text/analyzers.ts';
import { digestAll, type Digests } from '../../engine/text/digests.ts';
import { Lexicon } from '../../engine/text/lexicon.ts';
import { romanise } from '../../engine/text/romanise.ts';
import type { Terms } from '../../engine/text/terms.ts';
import { sparseRows } from './model-tables.ts';

export interface ModelV1 {
  method: string;
  forms: string;
  parameters: ParametersV1;
  calibration: {
    sameWork: boolean;
    knots: Record<'words' | 'sharpness' | 'trials' | 'right' | 'sure', number>[];
  };
}

interface ParametersV1 {
  /** The blend's. */
  parts?: ParametersV1[];
  mix?: unknown;
  /** The SVM's. */
  scales?: Float32Array;
  /** Of fusion and naive Bayes. */
  romanised?: boolean;
  /** Of CNG and Delta: pairs of a prefix or -1, and a symbol. */
  grams: Int32Array;
  profiles?: { rows: SparseRows };
  measure?: string;
  absent?: number[];
  unit?: string;
  n?: number;
  table?: { features: Int32Array };
  /** The trees'. */
  plan?: { contents: SparseRows };
}

const BLEND_PARTS = ['words', 'characters', 'svm'];

/** The tree that version 2 would hold. */
export function fromVersion1({ forms, parameters, calibration, ...model }: ModelV1): unknown {
  const lexicon = new Lexicon(forms);
  return {
    ...model,
    lexicon: upgradeLexicon(lexicon, model.method, parameters),
    parts: parameters.parts?.map((part, i) => ({
      estimator: BLEND_PARTS[i],
      parameters: upgradeParameters(part, lexicon),
    })) ?? [{ estimator: model.method, parameters: upgradeParameters(parameters, lexicon) }],
    stack: parameters.mix ?? null,
    otherWriters: 0,
    unmasked: null,
    openSet: null,
    calibration: {
      sameWork: calibration.sameWork,
      knots: calibration.knots.map(({ words, trials, right, sharpness }) => ({
        words,
        trials,
        right,
        inverseTemperature: sharpness,
      })),
    },
  };
}

function upgradeLexicon(lexicon: Lexicon, method: string, { romanised }: ParametersV1): unknown {
  const readsEveryToken = method === 'blend' || method === 'svm';
  const store = (terms: Terms): Digests => digestTerms(lexicon, terms, () => readsEveryToken);
  return {
    script: scriptOfForms(lexicon),
    lowerCase: store(lexicon.lowerCase),
    romanised: romanised ? store(lexicon.terms(romanise)) : null,
    spellingGrams: readsEveryToken ? spellingGramsOf(lexicon) : null,
    cutsKnownWords: false,
  };
}

/** Numbered as version 1 did: a form at a time, between two spaces. */
function spellingGramsOf({ forms }: Lexicon): Int32Array {
  const index = new NgramIndex();
  for (const form of forms.names()) index.walk(codePointsOf(` ${form} `), LONGEST_GRAM);
  return index.toStored();
}

function upgradeParameters(parameters: ParametersV1, lexicon: Lexicon): unknown {
  const { grams, profiles, table, plan, scales } = parameters;
  if (scales) return { ...parameters, steps: scales.map(() => 1) };
  if (profiles) {
    const { digests, columns } = digestGrams(...upgradeGrams(profiles.rows.columns, grams));
    const [rows, size] = [{ ...profiles.rows, columns }, digests.keys.length / 2];
    return { ...parameters, grams: digests, profiles: { ...profiles, rows, size } };
  }
  if (table) return upgradeDelta(parameters, lexicon);
  if (plan) {
    const { vocabulary } = lexicon.lowerCase;
    const counts = { rows: v.parse(sparseRows(vocabulary.size), plan.contents), size: vocabulary.size };
    return { ...parameters, plan: { ...plan, contents: arrangeContents(counts, trigramSetsOf(vocabulary)) } };
  }
  return 'romanised' in parameters ? { ...parameters, joinHyphens: false } : parameters;
}

function upgradeDelta({ measure, unit, n, grams, table, absent }: ParametersV1, lexicon: Lexicon): unknown {
  const { features, ...rest } = table!;
  const areWords = unit === 'words';
  const [ids, index] = upgradeGrams(features, grams);
  const names = Array.from(features, (feature, i) =>
    areWords ? lexicon.lowerCase.vocabulary.name(feature) : CODE_POINTS.spell(index.symbols(ids[i])),
  );
  const counting = {
    unit,
    n,
    lowerCase: areWords,
    dropPunctuation: areWords,
    dropDigits: areWords,
    dropSpaces: false,
  };
  return { measure, columns: { counting, classes: null, names: digestAll(names) }, table: rest, absent };
}

function upgradeGrams(used: Int32Array, keys: Int32Array): [ids: Int32Array, index: NgramIndex] {
  const index = new NgramIndex();
  const ids: number[] = [];
  for (let i = 0; i < keys.length; i += 2) ids.push(index.extend(ids[keys[i]] ?? ROOT, keys[i + 1]));
  return [used.map((gram) => ids[gram]), index];
}
