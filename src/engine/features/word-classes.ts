import { range, withRoom } from '../numeric/arrays.ts';
import { kMeans } from '../numeric/k-means.ts';
import { PairIndex } from '../numeric/pair-index.ts';
import { Random } from '../numeric/random.ts';
import { RowCounter, sumColumns, type SparseRows } from '../numeric/sparse-rows.ts';
import { formAnalyzer, type Analyzer } from '../text/analyzers.ts';
import { WORD, type Lexicon } from '../text/lexicon.ts';
import { TUNING } from '../tuning.ts';
import { formOf, type Tokens } from '../text/tokens.ts';
import { countGroups, poolColumns, type CountMatrix } from './count-matrix.ts';
import { placesOf } from './select-features.ts';
import { Witnesses } from './witnesses.ts';

const NO_CLASS = -1;

/** How fine the classes are. */
export interface Granularity {
  /** The commonest terms stay themselves. */
  keptTerms: number;
  classes: number;
}

/** Parts of speech without a tagger. A symbol below `classes` is a class, and any other is a term that was kept. */
export interface WordClasses {
  classes: number;
  /** Lower-case terms, those that were kept first, and the symbol of each. */
  terms: Int32Array;
  termSymbols: Int32Array;
  /** A stored PairIndex of (ending, the letter before it), and the class of the rare words with each ending. */
  endings: Int32Array;
  endingSymbols: Int32Array;
}

/**
 * Clusters words by their left and right neighbours (Schütze 1995). Rare and unseen words go by their last letters,
 * which in an inflected language such as Bengali give tense and case. `groups` are the texts of each author. Classes that
 * will be stored take the forms' `witnesses`, and keep no ending that few texts have.
 */
export function induceClasses(
  lexicon: Lexicon,
  groups: Tokens[][],
  { keptTerms, classes }: Granularity,
  seed: number,
  witnesses?: Witnesses,
): WordClasses {
  const forms = countGroups(groups, formAnalyzer(lexicon));
  const terms = commonTerms(poolColumns(forms, lexicon.lowerCase.ofForm));
  const { itemOfForm, itemOfEnding, endings, items } = poolRareForms(lexicon, forms, terms, witnesses);
  const kept = Math.min(keptTerms, terms.length);
  const { rows, weights } = contextVectors(groups.flat(), itemOfForm, kept, items);
  const clusters = kMeans(rows, 2 * TUNING.induction.contexts, weights, classes, new Random(seed));
  const symbolOf = (item: number): number =>
    item < 0 ? NO_CLASS : item < kept ? classes + item : clusters[item - kept];
  return {
    classes,
    terms,
    termSymbols: terms.map((_, item) => symbolOf(item)),
    endings: endings.toStored(),
    endingSymbols: itemOfEnding.map(symbolOf),
  };
}

/** A symbol for every token. A class is spelled by its number: "the ‹7› of". */
export function classAnalyzer(lexicon: Lexicon, model: WordClasses): Analyzer {
  const endings = new PairIndex(model.endings);
  const placeOfTerm = placesOf(model.terms, lexicon.lowerCase.vocabulary.size);
  const findEnding = endings.find.bind(endings);
  /** An ending without a class goes by a shorter one's. */
  const symbolOfEnding = model.endingSymbols.slice();
  for (let ending = 0; ending < endings.size; ending++)
    if (symbolOfEnding[ending] < 0) symbolOfEnding[ending] = symbolOfEnding[endings.first(ending)] ?? 0;
  let symbolOfForm = new Int32Array(0);
  let formsRead = 0;

  function catchUp(): void {
    const { ofForm } = lexicon.lowerCase;
    symbolOfForm = withRoom(symbolOfForm, lexicon.forms.size);
    for (; formsRead < lexicon.forms.size; formsRead++) {
      const place = ofForm[formsRead] < placeOfTerm.length ? placeOfTerm[ofForm[formsRead]] : -1;
      const ending = place < 0 ? longestEnding(lexicon, formsRead, findEnding) : -1;
      symbolOfForm[formsRead] =
        place >= 0 ? model.termSymbols[place] : ending >= 0 ? symbolOfEnding[ending] : 0;
    }
  }

  return {
    symbols(tokens) {
      if (formsRead < lexicon.forms.size) catchUp();
      const symbols = new Int32Array(tokens.length);
      for (let i = 0; i < tokens.length; i++) symbols[i] = symbolOfForm[formOf(tokens[i])];
      return symbols;
    },
    spell: (symbols) =>
      symbols
        .map((symbol) =>
          symbol < model.classes
            ? `‹${symbol + 1}›`
            : lexicon.lowerCase.vocabulary.name(model.terms[symbol - model.classes]),
        )
        .join(' '),
  };
}

/** Ranked by the cube roots of each group's uses, so that one book's names stay behind what everyone says. */
function commonTerms({ rows, size }: CountMatrix): Int32Array {
  const { fewestUses, mostTerms } = TUNING.induction;
  const uses = sumColumns(rows, size, 'count');
  const merits = new Float64Array(size);
  // Single floats add up exactly. The last bit of a double differs between browsers, and would break the ties.
  rows.columns.forEach(
    (term, entry) => uses[term] >= fewestUses && (merits[term] += Math.fround(Math.cbrt(rows.values[entry]))),
  );
  const common = Array.from(inOrderOfAppearance(rows, size)).filter((term) => merits[term] > 0);
  return Int32Array.from(common.sort((a, b) => merits[b] - merits[a]).slice(0, mostTerms));
}

/** So that nothing depends on how the lexicon numbers them. */
function inOrderOfAppearance({ columns }: SparseRows, size: number): Int32Array {
  const counter = new RowCounter();
  counter.addAll(columns, size);
  return counter.takeRow().columns;
}

/** Numbers the items to cluster: the common terms, then each rare form's longest ending that is common enough. */
function poolRareForms(
  lexicon: Lexicon,
  forms: CountMatrix,
  terms: Int32Array,
  witnesses?: Witnesses,
): { itemOfForm: Int32Array; itemOfEnding: Int32Array; endings: PairIndex; items: number } {
  const { ofForm, vocabulary } = lexicon.lowerCase;
  const itemOfTerm = placesOf(terms, vocabulary.size);
  const itemOfForm = ofForm.map((term) => itemOfTerm[term]);
  const rare = inOrderOfAppearance(forms.rows, forms.size).filter((form) => itemOfForm[form] < 0);

  const all = new PairIndex();
  const addEnding = all.add.bind(all);
  const longest = rare.map((form) => longestEnding(lexicon, form, addEnding));
  const uses = new Int32Array(all.size);
  const [usesOfForm, ofEndings] = [sumColumns(forms.rows, forms.size, 'count'), new Witnesses(all.size)];
  rare.forEach((form, i) => {
    uses[longest[i]] += usesOfForm[form];
    if (witnesses) ofEndings.inherit(longest[i], witnesses, form);
  });
  for (let ending = all.size - 1; ending >= 0; ending--) {
    if (all.first(ending) < 0) continue;
    uses[all.first(ending)] += uses[ending];
    ofEndings.inherit(all.first(ending), ofEndings, ending);
    if (witnesses && !ofEndings.isShared(ending)) uses[ending] = 0;
  }
  // Only common endings are kept, each standing for itself and for the longer ones that are too rare.
  const endings = new PairIndex();
  const keptAs = new Int32Array(all.size);
  for (const ending of range(all.size)) {
    const shorter = all.first(ending) < 0 ? -1 : keptAs[all.first(ending)];
    keptAs[ending] =
      shorter >= 0 && uses[ending] < TUNING.induction.fewestEndingUses
        ? shorter
        : endings.add(shorter, all.second(ending));
  }
  const itemOfEnding = new Int32Array(endings.size).fill(-1);
  let items = terms.length;
  rare.forEach((form, i) => {
    if (itemOfEnding[keptAs[longest[i]]] < 0) itemOfEnding[keptAs[longest[i]]] = items++;
    itemOfForm[form] = itemOfEnding[keptAs[longest[i]]];
  });
  return { itemOfForm, itemOfEnding, endings, items };
}

/**
 * The last that has a number, from the empty ending, which says only whether it is a word, a name, a number or a mark,
 * to the longest. Or -1.
 */
function longestEnding(
  lexicon: Lexicon,
  form: number,
  number: (ending: number, letter: number) => number,
): number {
  const { letters, letterStarts, kinds } = lexicon;
  const isName = isCapital(letters[letterStarts[form]]);
  let ending = number(-1, isName ? -1 : kinds[form]);
  if (ending < 0 || kinds[form] !== WORD || isName) return ending;
  const first = Math.max(letterStarts[form], letterStarts[form + 1] - TUNING.induction.longestEnding);
  for (let i = letterStarts[form + 1] - 1; i >= first; i--) {
    const longer = number(ending, letters[i]);
    if (longer < 0) break;
    ending = longer;
  }
  return ending;
}

const capitals = new Map<number, boolean>();

function isCapital(letter: number): boolean {
  if (!capitals.has(letter)) capitals.set(letter, /\p{Lu}/u.test(String.fromCodePoint(letter)));
  return capitals.get(letter)!;
}

/** For the items from `first` on, the roots of their neighbours' shares: the Hellinger embedding, of unit length. */
function contextVectors(
  texts: Tokens[],
  itemOfForm: Int32Array,
  first: number,
  items: number,
): { rows: SparseRows; weights: number[] } {
  const width = 2 * TUNING.induction.contexts;
  const counts = new Int32Array(items * width);
  for (const tokens of texts) countNeighbours(tokens, itemOfForm, counts);
  const counter = new RowCounter('fractions');
  const weights = range(items - first).map((i) => {
    const row = counts.subarray((first + i) * width, (first + i + 1) * width);
    let total = 0;
    for (let context = 0; context < width; context++) total += row[context];
    for (let context = 0; context < width; context++)
      if (row[context] > 0) counter.add(context, Math.sqrt(row[context] / total));
    counter.endRow();
    return Math.sqrt(total);
  });
  return { rows: counter.finish(), weights };
}

function countNeighbours(tokens: Tokens, itemOfForm: Int32Array, counts: Int32Array): void {
  const { contexts } = TUNING.induction;
  for (let i = 1; i < tokens.length; i++) {
    const left = itemOfForm[formOf(tokens[i - 1])];
    const right = itemOfForm[formOf(tokens[i])];
    if (left < contexts) counts[2 * contexts * right + left]++;
    if (right < contexts) counts[2 * contexts * left + contexts + right]++;
  }
}
