import { max } from 'd3-array';
import { notice } from '../../../notice.ts';
import { areMessages } from '../../corpus/messages.ts';
import { sizeOf, textsByAuthor, type TrainingSet } from '../../corpus/training-set.ts';
import { sum } from '../../numeric/arrays.ts';
import type { Estimator } from '../../selection/estimator.ts';
import { TUNING } from '../../tuning.ts';
import type { Part, StackedMethod } from '../method.ts';
import { svm } from '../svm/svm.ts';
import { characterModel } from './character-model.ts';
import { skeletonModel } from './skeleton-model.ts';
import { classNgrams } from './class-ngrams.ts';
import { driftModel } from './drift-model.ts';
import { areSubjectsCommon, subjectModel } from './subject-model.ts';
import { typingModel, typingSvm } from './typing.ts';
import { rareWords, wordEvidence } from './word-evidence.ts';

const SENTENCE_WORDS = 20;
const PAGE_WORDS = 400;
/** A feature of an SVM has a weight for every author, and takes about as much room as this many words or pairs. */
const DENSE_COST = 4;
/** At most: its term, its pair and its rhythm. */
const FEATURES_A_TOKEN = 3;
/** An SVM's time and size grow with the text times the authors. Among more than these it adds little to counting. */
const MOST_AUTHORS_OF_SVM = 200;

export const blend: StackedMethod = {
  id: 'blend',
  name: notice('Blend'),
  summary: notice('Words, spelling, syntax and an SVM, weighed for each length of text on unseen works.'),
  scale: 'log-odds',
  settings: {
    mostFeatures: {
      kind: 'integer',
      label: notice('Most words and pairs to keep'),
      initial: 750_000,
      min: 10_000,
      max: 20_000_000,
    },
  },
  readsEveryToken: true,
  cutsKnownWords: true,
  estimators: [
    svm,
    wordEvidence,
    rareWords,
    characterModel,
    classNgrams,
    skeletonModel,
    driftModel,
    subjectModel,
    typingSvm,
    typingModel,
  ],

  parts(set, { mostFeatures, styleOnly }) {
    const parts = areMessages(set)
      ? forMessages(Number(mostFeatures))
      : [
          ...forProse(Number(mostFeatures), set.lexicon.asTyped),
          ...(styleOnly ? [] : [...forLittleText(set, Number(mostFeatures)), ...againstSubjects(set)]),
        ];
    return set.authors.length <= MOST_AUTHORS_OF_SVM ? parts : countingOnly(parts);
  },
};

/** Counting models win on sentences, and margins on pages. */
function forProse(mostFeatures: number, asTyped: boolean): Part[] {
  const { wordsShort, charactersShort, wordsLong, classesLong } = TUNING.shares;
  const { short, long } = asTyped ? TUNING.typedSkeletonShare : TUNING.skeletonShare;
  const dense = Math.floor(mostFeatures / DENSE_COST);
  return [
    {
      ...part(svm, 1 - wordsShort - charactersShort, 1 - wordsLong - classesLong),
      settings: { cost: TUNING.svm.cost, mostFeatures: dense },
    },
    {
      ...part(wordEvidence, wordsShort, wordsLong),
      settings: { dispersionPower: TUNING.words.dispersionPower, mostFeatures },
    },
    part(characterModel, charactersShort, 0),
    { ...part(classNgrams, 0, classesLong), settings: { mostFeatures: dense >> 1 } },
    part(skeletonModel, short, long),
    { ...part(driftModel, 0, TUNING.drift.share), isCorrection: true },
  ];
}

/** The more there is of an author, the better the SVM weighs rare words itself. They go first when not all can be kept. */
function forLittleText(set: TrainingSet, mostFeatures: number): Part[] {
  const { share, fadesAt, rarityPower } = TUNING.rareWords;
  const left = 1 - max(textsByAuthor(set), sizeOf)! / fadesAt;
  if (left <= 0 || sizeOf(set.texts) > mostFeatures / FEATURES_A_TOKEN) return [];
  return [
    { ...part(rareWords, 0, left * share), settings: { dispersionPower: 0, rarityPower, mostFeatures } },
  ];
}

function againstSubjects(set: TrainingSet): Part[] {
  return areSubjectsCommon(set) ? [{ ...part(subjectModel, TUNING.subject.share), isCorrection: true }] : [];
}

function forMessages(mostFeatures: number): Part[] {
  const { wordsInMessages: words } = TUNING.shares;
  return [
    {
      ...part(typingSvm, (1 - words) / 2),
      settings: { mostFeatures: Math.floor(mostFeatures / DENSE_COST) },
    },
    part(typingModel, (1 - words) / 2),
    { ...part(wordEvidence, words), settings: { dispersionPower: 0, mostFeatures } },
  ];
}

/** The parts that count, each with the share that it has among them on a sentence. */
function countingOnly(parts: Part[]): Part[] {
  const counting = parts.filter(
    ({ estimator, share }) => estimator.scale === 'log-product' && share(SENTENCE_WORDS) > 0,
  );
  const total = sum(counting.map(({ share }) => share(SENTENCE_WORDS)));
  return counting.map((own) => ({ ...own, share: () => own.share(SENTENCE_WORDS) / total }));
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
