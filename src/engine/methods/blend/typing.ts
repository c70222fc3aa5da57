import { NgramIndex, ROOT } from '../../features/ngram-index.ts';
import type { PlacedAnalyzer } from '../../features/symbol-grams.ts';
import { Spellings } from '../../features/spellings.ts';
import { Arena } from '../../numeric/wasm.ts';
import { identity } from '../../numeric/arrays.ts';
import type { CountedSet } from '../../selection/counted-set.ts';
import { fromCounts, type Estimator, type Learner, type Scorer } from '../../selection/estimator.ts';
import { NUMBER, type Lexicon } from '../../text/lexicon.ts';
import { LINE_BREAK, NO_GAP, formOf, gapOf, type Tokens } from '../../text/tokens.ts';
import { TUNING } from '../../tuning.ts';
import { learnNgramSvm, ngramScorer, type NgramSvm } from '../svm/ngram-svm.ts';
import { KneserNey, kneserNeyLearner, type CharacterModel } from './kneser-ney.ts';

const MODEL_ORDER = 5;
/** Control characters, which no token holds, mark a message's ends. */
const [START, END] = [2, 3];
const [NEWLINE, SPACE, ZERO] = [10, 32, 48];

/** An SVM on character n-grams as they were typed, across words. */
export const typingSvm: Estimator<NgramSvm, { mostFeatures: number }> = {
  id: 'typing-svm',
  scale: 'similarity',
  effort: 3,
  ...fromCounts((counted, { mostFeatures }: { mostFeatures: number }) =>
    learnNgramSvm(counted, keystrokes(counted.lexicon), {
      ...TUNING.typing,
      mostFeatures,
      spellsWords: true,
    }),
  ),
  scorer: (model, lexicon, arena) => ngramScorer(model, keystrokes(lexicon), lexicon, arena),
};

/** A Kneser-Ney model of each author's keystrokes. */
export const typingModel: Estimator<CharacterModel> = {
  id: 'typing-model',
  scale: 'log-product',
  effort: 2,
  ...fromCounts(learn),
  scorer(model, lexicon, arena = new Arena()) {
    const index = new NgramIndex(model.grams);
    return scorerOf(KneserNey.load(arena, model, index), index, lexicon);
  },
};

function learn(counted: CountedSet): Learner<CharacterModel> {
  const { lexicon } = counted;
  const [all, { symbols }] = [new NgramIndex(), keystrokes(lexicon)];
  const rows = counted.countRows({
    get size() {
      return all.size;
    },
    features: (tokens) => all.walk(symbols(tokens), MODEL_ORDER),
  });
  const witnesses = counted.witnessesOf(rows, all.size);
  for (let gram = all.size - 1; gram > ROOT; gram--) witnesses.inherit(all.suffixes[gram], witnesses, gram);
  const { keys: grams, grams: kept } = all.select(
    identity(all.size).filter((gram) => witnesses.isShared(gram)),
  );
  const longestKept = all.longestAmong(kept);
  const ends = new Spellings((gram, list) => list.push(longestKept[gram]));
  ends.readAll(identity(all.size));
  const index = new NgramIndex(grams);
  return kneserNeyLearner(counted, rows, ends, index, (model) => scorerOf(model, index, lexicon));
}

function scorerOf(model: KneserNey, index: NgramIndex, lexicon: Lexicon): Scorer {
  const analyzer = keystrokes(lexicon);
  const gramsOf = (tokens: Tokens): Int32Array => index.walkKnown(analyzer.symbols(tokens), MODEL_ORDER);
  function scoresOf(ends: Int32Array): Float64Array {
    model.add(ends);
    return model.takeScores();
  }
  return {
    score: (tokens) => scoresOf(gramsOf(tokens)),

    explain(tokens, first, second) {
      const [ends, leads] = [gramsOf(tokens), new Float64Array(tokens.length)];
      analyzer.places(tokens).forEach((token, i) => {
        const scores = scoresOf(ends.subarray(i, i + 1));
        leads[token] += scores[first] - scores[second];
      });
      return leads;
    },
  };
}

/** Case, spaces and repeated marks are kept. All digits are 0: their use is a habit, but their value is a secret. */
function keystrokes(lexicon: Lexicon): Required<PlacedAnalyzer> {
  function read(tokens: Tokens, visit: (symbol: number, token: number) => void): void {
    const { letters, letterStarts, kinds } = lexicon;
    visit(START, 0);
    tokens.forEach((token, i) => {
      const form = formOf(token);
      if (i > 0 && gapOf(token) !== NO_GAP)
        visit(lexicon.asTyped && gapOf(token) >= LINE_BREAK ? NEWLINE : SPACE, i);
      for (let at = letterStarts[form]; at < letterStarts[form + 1]; at++)
        visit(kinds[form] === NUMBER ? ZERO : letters[at], i);
    });
    visit(END, tokens.length - 1);
  }
  const listing = (pick: (symbol: number, token: number) => number) => (tokens: Tokens) => {
    const list: number[] = [];
    if (tokens.length > 0) read(tokens, (symbol, token) => list.push(pick(symbol, token)));
    return new Int32Array(list);
  };
  return { symbols: listing((symbol) => symbol), places: listing((_, token) => token) };
}
