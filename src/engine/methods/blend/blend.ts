import { notice } from '../../../notice.ts';
import { resolveSettings } from '../../../options/settings.ts';
import { areMessages } from '../../corpus/messages.ts';
import type { Estimator } from '../../selection/estimator.ts';
import { TUNING } from '../../tuning.ts';
import type { Part, StackedMethod } from '../method.ts';
import { svm } from '../svm/svm.ts';
import { characterModel } from './character-model.ts';
import { classNgrams } from './class-ngrams.ts';
import { typingModel, typingSvm } from './typing.ts';
import { wordEvidence } from './word-evidence.ts';

const SENTENCE_WORDS = 20;
const PAGE_WORDS = 400;

export const blend: StackedMethod = {
  id: 'blend',
  name: notice('Blend'),
  summary: notice('Words, spelling, syntax and an SVM, weighed for each length of text on unseen works.'),
  scale: 'log-odds',
  settings: {},
  readsEveryToken: true,
  cutsKnownWords: true,
  estimators: [svm, wordEvidence, characterModel, classNgrams, typingSvm, typingModel],
  parts: (set) => (areMessages(set) ? forMessages() : forProse()),
};

/** Counting models win on sentences, and margins on pages. */
function forProse(): Part[] {
  const { wordsShort, charactersShort, wordsLong, classesLong } = TUNING.shares;
  return [
    {
      ...part(svm, 1 - wordsShort - charactersShort, 1 - wordsLong - classesLong),
      settings: resolveSettings(svm.settings),
    },
    {
      ...part(wordEvidence, wordsShort, wordsLong),
      settings: { dispersionPower: TUNING.words.dispersionPower },
    },
    part(characterModel, charactersShort, 0),
    part(classNgrams, 0, classesLong),
  ];
}

function forMessages(): Part[] {
  const { wordsInMessages: words } = TUNING.shares;
  return [
    part(typingSvm, (1 - words) / 2),
    part(typingModel, (1 - words) / 2),
    { ...part(wordEvidence, words), settings: { dispersionPower: 0 } },
  ];
}

/** Its share follows a straight line over the logarithm of the length, from a sentence to a page. */
function part(estimator: Estimator, short: number, long = short): Part {
  const way = (words: number): number =>
    Math.log(words / SENTENCE_WORDS) / Math.log(PAGE_WORDS / SENTENCE_WORDS);
  return {
    estimator,
    settings: {},
    share: (words) => short + Math.min(1, Math.max(0, way(words))) * (long - short),
  };
}
