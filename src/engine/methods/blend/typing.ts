import { textsByAuthor } from '../../corpus/training-set.ts';
import { FeatureUsage } from '../../features/feature-usage.ts';
import { NgramIndex, ROOT } from '../../features/ngram-index.ts';
import { SymbolGrams, commonNgrams, selectNgrams, type PlacedAnalyzer } from '../../features/symbol-grams.ts';
import { Tally } from '../../features/tally.ts';
import type { Estimator } from '../../selection/estimator.ts';
import { NUMBER, type Lexicon } from '../../text/lexicon.ts';
import { NO_GAP, formOf, gapOf, type Tokens } from '../../text/tokens.ts';
import { ngramScorer, trainNgramSvm, type NgramSvm } from '../svm/ngram-svm.ts';
import type { CharacterModel } from './character-model.ts';
import { addLogProbability, kneserNeyWeights, withRoundedWeights } from './kneser-ney.ts';

const SVM_ORDER = 4;
const MODEL_ORDER = 5;
/** No feature is distrusted for coming in bursts: what a sender talks about lasts, and tells them too. */
const PLAIN_SVM = { passageWords: 100, cost: 1, idfPower: 1, dispersionPower: 0 };
/** An n-gram of one message would spell it out. */
const FEWEST_MESSAGES = 2;
/** Control characters, which no token holds, mark a message's ends. */
const [START, END] = [2, 3];
const [SPACE, ZERO] = [32, 48];

/** An SVM on character n-grams as they were typed, across words. */
export const typingSvm: Estimator<NgramSvm, { mostFeatures: number }> = {
  id: 'typing-svm',
  scale: 'similarity',
  effort: 3,
  train: (set, { mostFeatures }, run) =>
    trainNgramSvm(
      set,
      asTyped(set.lexicon),
      { ...PLAIN_SVM, longest: SVM_ORDER, fewestPassages: FEWEST_MESSAGES, mostFeatures },
      run,
    ),
  scorer: (model, lexicon) => ngramScorer(model, asTyped(lexicon), lexicon),
};

export interface TypingModel extends CharacterModel {
  /** The stored NgramIndex that numbers the rows of the weights. */
  grams: Int32Array;
}

/** A Kneser-Ney model of each author's keystrokes. */
export const typingModel: Estimator<TypingModel> = {
  id: 'typing-model',
  scale: 'log-product',
  effort: 2,
  forStorage: withRoundedWeights,

  train(set) {
    const analyzer = asTyped(set.lexicon);
    const texts = textsByAuthor(set).map((own) => own.map(({ tokens }) => tokens));
    const all = new SymbolGrams(analyzer, MODEL_ORDER);
    const usage = new FeatureUsage(all);
    for (const own of texts) usage.addAuthor(own);
    const index = new NgramIndex(
      selectNgrams(all.keys, commonNgrams(all.keys, usage.totals().rows, FEWEST_MESSAGES)),
    );
    const tally = new Tally().reserve(index.size);
    const weights = kneserNeyWeights(index, texts, (own) => {
      tally.clear();
      for (const tokens of own)
        countContexts(index, index.walkKnown(analyzer.symbols(tokens), MODEL_ORDER), tally);
      // A suffix has a lower id than its n-gram.
      tally.met().sort().reverse();
      return tally;
    });
    return { grams: index.toStored(), weights, authors: texts.length };
  },

  scorer({ grams, weights, authors }, lexicon) {
    const [index, analyzer] = [new NgramIndex(grams), asTyped(lexicon)];
    const gramsOf = (tokens: Tokens): Int32Array => index.walkKnown(analyzer.symbols(tokens), MODEL_ORDER);
    return {
      score: (tokens) => addLogProbability(weights, index, gramsOf(tokens), new Float64Array(authors)),

      explain(tokens, first, second) {
        const [ends, scores] = [gramsOf(tokens), new Float64Array(authors)];
        const leads = new Float64Array(tokens.length);
        analyzer.places(tokens).forEach((token, i) => {
          addLogProbability(weights, index, ends.subarray(i, i + 1), scores.fill(0));
          leads[token] += scores[first] - scores[second];
        });
        return leads;
      },
    };
  },
};

/** Case, spaces and repeated marks are kept. All digits are 0: their use is a habit, but their value is a secret. */
function asTyped(lexicon: Lexicon): Required<PlacedAnalyzer> {
  function read(tokens: Tokens, visit: (symbol: number, token: number) => void): void {
    const { letters, letterStarts, kinds } = lexicon;
    visit(START, 0);
    tokens.forEach((token, i) => {
      const form = formOf(token);
      if (i > 0 && gapOf(token) !== NO_GAP) visit(SPACE, i);
      for (let at = letterStarts[form]; at < letterStarts[form + 1]; at++)
        visit(kinds[form] === NUMBER ? ZERO : letters[at], i);
    });
    visit(END, tokens.length - 1);
  }
  const listing = (pick: (symbol: number, token: number) => number) => (tokens: Tokens) => {
    const list: number[] = [];
    if (tokens.length > 0) read(tokens, (symbol, token) => list.push(pick(symbol, token)));
    return Int32Array.from(list);
  };
  return { symbols: listing((symbol) => symbol), places: listing((_, token) => token) };
}

/** Kneser-Ney's counts: an n-gram's first use is one more context for its suffix. */
function countContexts({ suffixes }: NgramIndex, ends: Int32Array, tally: Tally): void {
  for (let gram of ends) {
    for (; gram !== ROOT && tally.counts[gram]++ === 0; gram = suffixes[gram]) tally.ids[tally.size++] = gram;
  }
}
