import { BATCHED, NgramIndex } from '../../features/ngram-index.ts';
import { placesOf, topFeatures } from '../../features/select-features.ts';
import { Spellings, gramColumns, longestGrams } from '../../features/spellings.ts';
import { identity, sum } from '../../numeric/arrays.ts';
import { addRow, rowCount, rowOf, type SparseRow, type SparseRows } from '../../numeric/sparse-rows.ts';
import type { CountedSet, SpellingGrams } from '../../selection/counted-set.ts';
import { NUMBER, WORD, type Lexicon } from '../../text/lexicon.ts';
import { romanise } from '../../text/romanise.ts';
import type { Terms } from '../../text/terms.ts';
import { GAP_BITS, formOf, type Tokens } from '../../text/tokens.ts';
import { TUNING } from '../../tuning.ts';

/** The commonest tokens, and the commonest trigrams inside words. The columns are the terms, then the trigrams. */
export interface StyleFeatures {
  /** For a method that reads Bengali in either script. The features are then romanised words alone. */
  romanised: boolean;
  terms: Int32Array;
  /** Three code points each. */
  trigrams: Int32Array;
}

/** Ranked by the sum of the authors' rates, so that a large author has no more say than a small one. */
export function chooseStyleFeatures(
  counted: CountedSet,
  formsByAuthor: SparseRows,
  romanised: boolean,
): StyleFeatures {
  const { lexicon } = counted;
  const rates = new Float64Array(lexicon.forms.size);
  for (let author = 0; author < rowCount(formsByAuthor); author++)
    addRow(formsByAuthor, author, rates, 1 / sum(rowOf(formsByAuthor, author).values));
  // The rarer forms add too little to change the ranking.
  const common = topFeatures(rates, 20 * TUNING.profiles.trigrams);
  const words = common.filter((form) => lexicon.kinds[form] === WORD);
  const { ofForm, vocabulary } = termsOf(lexicon, romanised);
  const ofTerms = new Float64Array(vocabulary.size);
  for (const form of romanised ? words : common)
    if (lexicon.kinds[form] !== NUMBER) ofTerms[ofForm[form]] += rates[form];
  return {
    romanised,
    terms: topFeatures(ofTerms, TUNING.profiles.terms),
    trigrams: romanised ? new Int32Array(0) : chooseTrigrams(counted.spellingGrams, words, rates),
  };
}

function chooseTrigrams(
  { index, longest, uses }: SpellingGrams,
  words: Int32Array,
  rates: Float64Array,
): Int32Array {
  const trigrams = identity(index.size).map((gram) =>
    index.orders[gram] === 3 && uses[gram] > 0 ? gram : -1,
  );
  const inside = gramColumns(longest, index, trigrams);
  const ofTrigrams = new Float64Array(index.size);
  for (const form of words) for (const gram of inside.of(form)) ofTrigrams[gram] += rates[form];
  const chosen = Array.from(topFeatures(ofTrigrams, TUNING.profiles.trigrams)).sort((a, b) =>
    index.compare(a, b),
  );
  return Int32Array.from(chosen.flatMap((gram) => index.symbols(gram)));
}

function termsOf(lexicon: Lexicon, romanised: boolean): Terms {
  return romanised ? lexicon.terms(romanise) : lexicon.lowerCase;
}

/** Counts the features a form at a time, so a form is spelled once however often it is used. */
export class StyleCounter {
  readonly size: number;
  readonly terms: Terms;
  private readonly columns: Spellings;
  private readonly rates: Float64Array;

  constructor(
    lexicon: Lexicon,
    readonly features: StyleFeatures,
  ) {
    const { terms, trigrams } = features;
    this.terms = termsOf(lexicon, features.romanised);
    const index = new NgramIndex(undefined, BATCHED);
    const grams = new Int32Array(trigrams.length / 3).map(
      (_, i) => index.addAll(trigrams.subarray(3 * i, 3 * i + 3), 3)[0],
    );
    const placeOfTerm = placesOf(terms, this.terms.vocabulary.size);
    const inside = gramColumns(longestGrams(lexicon, index, 3), index, placesOf(grams, index.size));
    this.size = terms.length + grams.length;
    this.rates = new Float64Array(this.size);
    this.columns = new Spellings(
      (form, list) => {
        const place = placeOfTerm[this.terms.ofForm[form]];
        if (place >= 0) list.push(place);
        if (lexicon.kinds[form] === WORD) inside.of(form).forEach((own) => list.push(terms.length + own));
      },
      (forms) => inside.readAll(forms),
    );
  }

  /** Uses for each token. Good until the next call. */
  ratesOf(tokens: Tokens): Float64Array {
    const rates = this.rates.fill(0);
    this.columns.readAll(tokens, GAP_BITS);
    for (let i = 0; i < tokens.length; i++) this.add(formOf(tokens[i]), 1, rates);
    for (let column = 0; column < rates.length; column++) rates[column] /= tokens.length;
    return rates;
  }

  count({ columns: forms, values }: SparseRow): Float64Array {
    const counts = new Float64Array(this.size);
    this.columns.readAll(forms);
    for (let i = 0; i < forms.length; i++) this.add(forms[i], values[i], counts);
    return counts;
  }

  private add(form: number, uses: number, counts: Float64Array): void {
    const start = this.columns.read(form);
    const { items } = this.columns;
    for (let at = start, end = items[start - 1]; at < end; at++) counts[items[at]] += uses;
  }
}
