import { NgramIndex } from '../../features/ngram-index.ts';
import { placesOf } from '../../features/select-features.ts';
import { Tally } from '../../features/tally.ts';
import { withRoom } from '../../numeric/arrays.ts';
import { NUMBER, WORD, type Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';

const MOST_TERMS = 300;
const MOST_TRIGRAMS = 1000;
const SPACE = 32;

/** The commonest tokens, and the commonest trigrams inside words. The columns are the terms, then the trigrams. */
export interface StyleFeatures {
  terms: Int32Array;
  /** Three code points each. */
  trigrams: Int32Array;
}

/** Ranked by the sum of the authors' rates, so that a large author has no more say than a small one. */
export function chooseStyleFeatures(lexicon: Lexicon, formsByAuthor: Iterable<Tally>): StyleFeatures {
  const rates = new Float64Array(lexicon.forms.size);
  for (const forms of formsByAuthor) {
    const total = forms.total();
    for (const form of forms.met()) rates[form] += forms.counts[form] / total;
  }
  const { ofForm } = lexicon.lowerCase;
  const index = new NgramIndex();
  const [ofTerms, ofTrigrams] = [new Map<number, number>(), new Map<number, number>()];
  const add = (to: Map<number, number>, id: number, rate: number): unknown =>
    to.set(id, (to.get(id) ?? 0) + rate);
  // The rarer forms add too little to change the ranking.
  for (const form of commonest(rates.entries(), 20 * MOST_TRIGRAMS)) {
    if (lexicon.kinds[form] !== NUMBER) add(ofTerms, ofForm[form], rates[form]);
    for (const gram of index.addAll(spellingOf(lexicon, form), 3)) add(ofTrigrams, gram, rates[form]);
  }
  return {
    terms: Int32Array.from(commonest(ofTerms, MOST_TERMS)),
    trigrams: Int32Array.from(commonest(ofTrigrams, MOST_TRIGRAMS).flatMap((gram) => index.symbols(gram))),
  };
}

/** Counts the features a form at a time, so a form is spelled once however often it is used. */
export class StyleCounter {
  readonly size: number;
  private readonly index = new NgramIndex();
  private readonly columnOfTerm: Int32Array;
  private readonly columnOfGram: Int32Array;
  private readonly forms = new Tally();
  /** From `listOf[form]` on: how many columns the form has, and then those. 0 until the form is met. */
  private listOf = new Int32Array(0);
  private lists = new Int32Array(1024);
  private listsEnd = 1;

  constructor(
    private readonly lexicon: Lexicon,
    readonly features: StyleFeatures,
  ) {
    const { terms, trigrams } = features;
    const grams = new Int32Array(trigrams.length / 3).map(
      (_, i) => this.index.addAll(trigrams.subarray(3 * i, 3 * i + 3), 3)[0],
    );
    this.size = terms.length + grams.length;
    this.columnOfTerm = placesOf(terms, lexicon.lowerCase.vocabulary.size);
    this.columnOfGram = placesOf(grams, this.index.size);
  }

  /** Uses for each token. */
  ratesOf(tokens: Tokens): Float64Array {
    const counts = this.count(this.forms.clear().addForms(tokens, this.lexicon));
    for (let column = 0; column < counts.length; column++) counts[column] /= tokens.length;
    return counts;
  }

  count(forms: Tally): Float64Array {
    const counts = new Float64Array(this.size);
    this.listOf = withRoom(this.listOf, this.lexicon.forms.size);
    for (let i = 0; i < forms.size; i++) {
      const form = forms.ids[i];
      const list = (this.listOf[form] ||= this.addList(form));
      for (let j = 1; j <= this.lists[list]; j++) counts[this.lists[list + j]] += forms.counts[form];
    }
    return counts;
  }

  private addList(form: number): number {
    const grams = this.index.findAll(spellingOf(this.lexicon, form), 3);
    const list = this.listsEnd++;
    const lists = (this.lists = withRoom(this.lists, this.listsEnd + 1 + grams.length));
    const ofTerm = this.columnOfTerm[this.lexicon.lowerCase.ofForm[form]];
    if (ofTerm >= 0) lists[this.listsEnd++] = ofTerm;
    for (const gram of grams)
      if (this.columnOfGram[gram] >= 0)
        lists[this.listsEnd++] = this.features.terms.length + this.columnOfGram[gram];
    lists[list] = this.listsEnd - list - 1;
    return list;
  }
}

/** A word's letters between two spaces. Other tokens have no spelling. */
function spellingOf({ kinds, letters, letterStarts }: Lexicon, form: number): Int32Array {
  const own = letters.subarray(letterStarts[form], letterStarts[form + (kinds[form] === WORD ? 1 : 0)]);
  const spelling = new Int32Array(own.length + 2).fill(SPACE);
  spelling.set(own, 1);
  return spelling;
}

function commonest(rates: Iterable<[number, number]>, count: number): number[] {
  const used = [...rates].filter(([, rate]) => rate > 0);
  return used
    .sort((a, b) => b[1] - a[1])
    .slice(0, count)
    .map(([id]) => id);
}
