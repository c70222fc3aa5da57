import { TEXT_MEASURES } from '../../../options/exploration.ts';
import { Cleaner } from '../../text/cleaner.ts';
import { PUNCTUATION, type Lexicon } from '../../text/lexicon.ts';
import { registerOf } from '../../text/register.ts';
import { cutSentences } from '../../text/sentences.ts';
import { formOf, type Tokens } from '../../text/tokens.ts';
import type { Stage } from '../explorer.ts';
import { itemsKey, listItems, readItems, type Charted } from '../items.ts';
import { inEffect } from '../reading.ts';
import { defineView } from '../view.ts';

/** Null where a text is too short to have the measure. */
export interface TextMeasures {
  words: number;
  /** In words. */
  sentenceLength: number | null;
  /** In code points. */
  wordLength: number | null;
  /** The moving-average type–token ratio (Covington and McFall 2010). */
  mattr: number | null;
  /** Yule's K: the higher, the more a text repeats its words. */
  yuleK: number | null;
  /** Marks to 100 words. */
  punctuation: number | null;
  /** Sadhu's share of the Bengali forms that show a register. */
  sadhu: number | null;
}

export interface TextMeasuresView extends Charted {
  names: string[];
  measures: TextMeasures[];
}

const MATTR_WINDOW = 100;
const MEASURING: Stage = { keeps: 2 };

/** Measures of each text that do not depend on its length. */
export const textMeasures = defineView(TEXT_MEASURES, (explorer, settings) =>
  explorer.remember(MEASURING, itemsKey(settings), async (): Promise<TextMeasuresView> => {
    const { items, notes } = await listItems(explorer, settings);
    const { lexicon, texts } = await explorer.read(settings);
    const { cleaner, of } = await explorer.words(settings);
    // A hyphen within a word is no punctuation.
    const withMarks = new Cleaner(lexicon, { ...inEffect(settings), dropPunctuation: false });
    const wordsOfItems = readItems(items, of);
    const measures = Array.from(
      readItems(items, (document) => texts[document]),
      (tokens, i): TextMeasures => {
        explorer.run.progress(i / items.length);
        const words: Int32Array = wordsOfItems.next().value;
        const { letterStarts, forms } = cleaner.lexicon;
        const ratio = (count: number, of = words.length): number | null => (of > 0 ? count / of : null);
        const letters = words.reduce((total, word) => total + letterStarts[word + 1] - letterStarts[word], 0);
        const sentences = cutSentences(lexicon, tokens).filter((own) =>
          own.some((token) => lexicon.isWord(token)),
        );
        return {
          words: words.length,
          sentenceLength: ratio(words.length, sentences.length),
          wordLength: ratio(letters),
          mattr: mattr(words, forms.size),
          yuleK: ratio(10_000 * repeatedPairs(words, forms.size), words.length ** 2),
          punctuation: ratio(100 * countMarks(withMarks.clean(tokens), withMarks.lexicon)),
          sadhu: registerOf(lexicon, tokens)?.share ?? null,
        };
      },
    );
    return { items, notes, names: items.map(({ name }) => name), measures };
  }),
);

function mattr(words: Int32Array, vocabularySize: number): number | null {
  if (words.length < MATTR_WINDOW) return null;
  const inWindow = new Uint8Array(vocabularySize);
  let total = 0;
  for (let i = 0, types = 0; i < words.length; i++) {
    if (inWindow[words[i]]++ === 0) types++;
    if (i >= MATTR_WINDOW && --inWindow[words[i - MATTR_WINDOW]] === 0) types--;
    if (i >= MATTR_WINDOW - 1) total += types;
  }
  return total / MATTR_WINDOW / (words.length - MATTR_WINDOW + 1);
}

/** Σ f (f − 1) over the words' counts. */
function repeatedPairs(words: Int32Array, vocabularySize: number): number {
  const counts = new Int32Array(vocabularySize);
  return words.reduce((pairs, word) => pairs + 2 * counts[word]++, 0);
}

function countMarks(tokens: Tokens, { kinds }: Lexicon): number {
  return tokens.reduce((marks, token) => marks + Number(kinds[formOf(token)] === PUNCTUATION), 0);
}
