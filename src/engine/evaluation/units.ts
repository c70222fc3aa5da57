import type { Unit } from '../../options/evaluation.ts';
import { cutPassages } from '../corpus/passages.ts';
import type { LabelledText } from '../corpus/training-set.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { cutSentences } from '../text/sentences.ts';
import type { Tokens } from '../text/tokens.ts';

export const LONG_DOCUMENT = 2000;
export const PASSAGE = 500;
export const SHORTEST_SENTENCE = 4;
/** Longer runs without a stop, as in a corpus stripped of punctuation, are cut to the usual length. */
const LONGEST_SENTENCE = 80;
const USUAL_SENTENCE = 15;

/** The texts to score, cut from a document or a block of it. `document` is all of its tokens. */
export function cutUnits(lexicon: Lexicon, text: LabelledText, document: Tokens, unit: Unit): LabelledText[] {
  const asTexts = (pieces: Tokens[]): LabelledText[] => pieces.map((tokens) => ({ ...text, tokens }));
  if (unit === 'sentence') return asTexts(sentencesOf(lexicon, text.tokens));
  if (typeof unit === 'number') return asTexts(cutPassages(lexicon, text.tokens, unit));
  const isLong =
    unit === 'auto' && document.length > LONG_DOCUMENT && lexicon.countWords(document) > LONG_DOCUMENT;
  return isLong ? asTexts(cutPassages(lexicon, text.tokens, PASSAGE)) : [text];
}

function sentencesOf(lexicon: Lexicon, tokens: Tokens): Tokens[] {
  return cutSentences(lexicon, tokens).flatMap((sentence) => {
    const words = lexicon.countWords(sentence);
    if (words > LONGEST_SENTENCE) return cutPassages(lexicon, sentence, USUAL_SENTENCE);
    return words < SHORTEST_SENTENCE ? [] : [sentence];
  });
}

/** The opening of a text, up to its word number `words` and the punctuation after that. */
export function firstWords(lexicon: Lexicon, tokens: Tokens, words: number): Tokens {
  let seen = 0;
  const end = tokens.findIndex((token) => lexicon.isWord(token) && ++seen > words);
  return end < 0 ? tokens : tokens.subarray(0, end);
}
