import { notice } from '../../../notice.ts';
import { resolveSettings } from '../../../options/settings.ts';
import { TUNING } from '../../tuning.ts';
import type { StackedMethod } from '../method.ts';
import { svm } from '../svm/svm.ts';
import { characterModel } from './character-model.ts';
import { wordEvidence } from './word-evidence.ts';

const SENTENCE_WORDS = 20;
const PAGE_WORDS = 400;

/** Counting models win on sentences, and the margin on passages. */
export const blend: StackedMethod = {
  id: 'blend',
  name: notice('Blend'),
  summary: notice(
    'Word counts, a character model and an SVM, weighed for each length of text on unseen works.',
  ),
  scale: 'log-odds',
  settings: {},
  readsEveryToken: true,
  parts: [
    {
      estimator: svm,
      settings: resolveSettings(svm.settings),
      share: (words) => 1 - shareOfWords(words) - shareOfCharacters(words),
    },
    { estimator: wordEvidence, settings: {}, share: shareOfWords },
    { estimator: characterModel, settings: {}, share: shareOfCharacters },
  ],
};

function shareOfWords(words: number): number {
  return byLength(words, TUNING.stack.wordsShort, TUNING.stack.wordsLong);
}

function shareOfCharacters(words: number): number {
  return byLength(words, TUNING.stack.charactersShort, 0);
}

/** A straight line over the logarithm of the length, from a sentence to a page, and level beyond them. */
function byLength(words: number, short: number, long: number): number {
  const way = Math.log(words / SENTENCE_WORDS) / Math.log(PAGE_WORDS / SENTENCE_WORDS);
  return short + Math.min(1, Math.max(0, way)) * (long - short);
}
