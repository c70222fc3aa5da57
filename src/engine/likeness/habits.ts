import { range, sum } from '../numeric/arrays.ts';
import { sumColumns } from '../numeric/sparse-rows.ts';
import type { Tokens } from '../text/tokens.ts';
import type { Likeness } from './likeness.ts';
import type { NgramTable } from './ngram-table.ts';

/** Words or marks, in which `*` stands for any but the commonest words. */
export interface Habit {
  text: string;
  /** Uses in a thousand words, on each of the two sides. */
  rates: [number, number];
  /** From the side that uses it more: what comes before, the use itself, and what follows. */
  passage: [string, string, string];
}

/** Texts of a Likeness, by their index. */
type Sides = [number[], number[]];

const MOST_HABITS = 8;
const CONTEXT_TOKENS = 9;
/** Dunning's G² at which a difference would come by chance once in a hundred times. */
const LEAST_KEYNESS = 6.63;

/** Finds what two sides have in common or differ in, as far as a reader can check it in the texts. */
export class Habits {
  private readonly totals = new Map<NgramTable, Float64Array>();

  constructor(private readonly likeness: Likeness) {}

  /** What both sides use more than the rest do, by the lesser of their two keynesses. */
  shared(sides: Sides, view: 'words' | 'masked'): Habit[] {
    const table = this.likeness.table(view);
    if (!this.totals.has(table)) this.totals.set(table, sumColumns(table.rows, table.size, 'count'));
    const all = this.totals.get(table)!;
    const [first, second] = sides.map((side) => this.countsOf(table, side));
    const [firstWords, secondWords] = sides.map((side) => this.wordsOf(side));
    const restWords = sum(this.likeness.words) - firstWords - secondWords;
    return this.pick(table, sides, (feature) => {
      const rest = all[feature] - first[feature] - second[feature];
      const excess = (count: number, words: number): number =>
        count * restWords > rest * words ? keyness(count, rest, words / (words + restWords)) : 0;
      return Math.min(excess(first[feature], firstWords), excess(second[feature], secondWords));
    });
  }

  /**
   * Gives the function words and marks whose rates differ most between two sides. If these belong to two `wholes`,
   * such as a class's earlier and new essays, the difference between those is expected, and so is no habit.
   */
  differing(wholes?: Sides): (sides: Sides) => Habit[] {
    const table = this.likeness.table('masked');
    const rates = wholes?.map((whole) => {
      const words = this.wordsOf(whole);
      return this.countsOf(table, whole).map((count) => (count + 1) / words);
    });
    return (sides) => {
      const [first, second] = sides.map((side) => this.countsOf(table, side));
      const [firstWords, secondWords] = sides.map((side) => this.wordsOf(side));
      return this.pick(table, sides, (feature) => {
        const [a, b] = [first[feature], second[feature]];
        if (a + b === 0) return 0;
        const weight = rates ? (firstWords * rates[0][feature]) / rates[1][feature] : firstWords;
        const plain = keyness(a, b, firstWords / (firstWords + secondWords));
        return Math.min(plain, keyness(a, b, weight / (weight + secondWords))) - LEAST_KEYNESS;
      });
    };
  }

  /** Those of the greatest positive merit, less any that holds a better one or lies in it. */
  private pick(table: NgramTable, sides: Sides, meritOf: (feature: number) => number): Habit[] {
    const merits = range(table.size).map(meritOf);
    const ranked = range(table.size)
      .filter((feature) => merits[feature] > 0)
      .sort((a, b) => merits[b] - merits[a]);
    const chosen: { feature: number; text: string; core: string }[] = [];
    for (const feature of ranked) {
      const text = table.analyzer.spell(table.symbolsOf(feature));
      const core = ` ${text.replace(/^(\* ?)+|( \*)+$/g, '').toLowerCase()} `;
      if (
        core.trim() === '' ||
        chosen.some((other) => other.core.includes(core) || core.includes(other.core))
      )
        continue;
      if (chosen.push({ feature, text, core }) === MOST_HABITS) break;
    }
    const counts = sides.map((side) => this.countsOf(table, side));
    return chosen.map(({ feature, text }) => {
      const [first, second] = sides.map((side, i) => (1000 * counts[i][feature]) / this.wordsOf(side));
      return {
        text,
        rates: [first, second],
        passage: this.passageOf(table, feature, sides[first >= second ? 0 : 1]),
      };
    });
  }

  private passageOf(table: NgramTable, feature: number, side: number[]): Habit['passage'] {
    const { lexicon, texts } = this.likeness;
    const wanted = table.symbolsOf(feature);
    for (const tokens of side.map((text) => texts[text])) {
      const symbols = table.analyzer.symbols(tokens);
      const at = symbols.findIndex((_, i) => wanted.every((symbol, k) => symbols[i + k] === symbol));
      if (at < 0) continue;
      const start = Math.max(0, at - CONTEXT_TOKENS);
      const upTo = (end: number): string => lexicon.text(tokens.subarray(start, end));
      const use = lexicon.text(tokens.subarray(at, at + wanted.length));
      const through = upTo(at + wanted.length);
      return [
        through.slice(0, -use.length),
        use,
        upTo(at + wanted.length + CONTEXT_TOKENS).slice(through.length),
      ];
    }
    return ['', '', ''];
  }

  private countsOf(table: NgramTable, side: number[]): Float64Array {
    return table.totals(side.map((text): Tokens => this.likeness.texts[text]));
  }

  private wordsOf(side: number[]): number {
    return sum(side.map((text) => this.likeness.words[text]));
  }
}

/** Dunning's G², where the first side is expected to have `share` of all uses. */
function keyness(first: number, second: number, share: number): number {
  const part = (count: number, expected: number): number =>
    count > 0 ? count * Math.log(count / (expected * (first + second))) : 0;
  return 2 * (part(first, share) + part(second, 1 - share));
}
