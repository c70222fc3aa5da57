import { BATCHED, NgramIndex } from '../../features/ngram-index.ts';
import { placesOf, topFeatures } from '../../features/select-features.ts';
import { Spellings, gramColumns, longestGrams } from '../../features/spellings.ts';
import { identity, sum } from '../../numeric/arrays.ts';
import { addRow, rowCount, rowOf, type SparseRow, type SparseRows } from '../../numeric/sparse-rows.ts';
import type { CountedSet } from '../../selection/counted-set.ts';
import { NUMBER, WORD, type Lexicon } from '../../text/lexicon.ts';
import { GAP_BITS, formOf, type Tokens } from '../../text/tokens.ts';
import { TUNING } from '../../tuning.ts';

/** The commonest tokens, and the commonest trigrams inside words. The columns are the terms, then the trigrams. */
export interface StyleFeatures {
  terms: Int32Array;
  /** Three code points each. */
  trigrams: Int32Array;
}

/** Ranked by the sum of the authors' rates, so that a large author has no more say than a small one. */
export function chooseStyleFeatures(
  { lexicon, spellingGrams }: CountedSet,
  formsByAuthor: SparseRows,
): StyleFeatures {
  const rates = new Float64Array(lexicon.forms.size);
  for (let author = 0; author < rowCount(formsByAuthor); author++)
    addRow(formsByAuthor, author, rates, 1 / sum(rowOf(formsByAuthor, author).values));
  const { index, longest, uses } = spellingGrams;
  const trigrams = identity(index.size).map((gram) =>
    index.orders[gram] === 3 && uses[gram] > 0 ? gram : -1,
  );
  const inside = gramColumns(longest, index, trigrams);
  const { ofForm, vocabulary } = lexicon.lowerCase;
  const [ofTerms, ofTrigrams] = [new Float64Array(vocabulary.size), new Float64Array(index.size)];
  // The rarer forms add too little to change the ranking.
  for (const form of topFeatures(rates, 20 * TUNING.profiles.trigrams)) {
    if (lexicon.kinds[form] !== NUMBER) ofTerms[ofForm[form]] += rates[form];
    if (lexicon.kinds[form] === WORD) for (const gram of inside.of(form)) ofTrigrams[gram] += rates[form];
  }
  const chosen = Array.from(topFeatures(ofTrigrams, TUNING.profiles.trigrams)).sort((a, b) =>
    index.compare(a, b),
  );
  return {
    terms: topFeatures(ofTerms, TUNING.profiles.terms),
    trigrams: Int32Array.from(chosen.flatMap((gram) => index.symbols(gram))),
  };
}

/** Counts the features a form at a time, so a form is spelled once however often it is used. */
export class StyleCounter {
  readonly size: number;
  private readonly columns: Spellings;
  private readonly rates: Float64Array;

  constructor(
    lexicon: Lexicon,
    readonly features: StyleFeatures,
  ) {
    const { terms, trigrams } = features;
    const index = new NgramIndex(undefined, BATCHED);
    const grams = new Int32Array(trigrams.length / 3).map(
      (_, i) => index.addAll(trigrams.subarray(3 * i, 3 * i + 3), 3)[0],
    );
    const placeOfTerm = placesOf(terms, lexicon.lowerCase.vocabulary.size);
    const inside = gramColumns(longestGrams(lexicon, index, false, 3), index, placesOf(grams, index.size));
    this.size = terms.length + grams.length;
    this.rates = new Float64Array(this.size);
    this.columns = new Spellings(
      (form, list) => {
        const place = placeOfTerm[lexicon.lowerCase.ofForm[form]];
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
