import { notice } from '../notice.ts';
import { choicesOf, onlyWhen, type DeclaredSettings } from './settings.ts';

/** What is taken out of a text before it is counted, besides typesetting. */
export interface Cleaning {
  styleOnly: boolean;
  lowerCase: boolean;
  dropPunctuation: boolean;
  dropDigits: boolean;
  joinHyphens: boolean;
}

/** What is counted. A change of any of these needs a new count. */
export interface AnalyzerSettings extends Cleaning {
  features: keyof typeof FEATURE_KINDS;
  ngram: number;
  dropSpaces: boolean;
}

/** Which of the counted features are kept. Their rates stay shares of all that was counted, as in stylo. */
export type FeatureSelection = {
  top: number;
  fromRank: number;
  culling: number;
  wordList: string;
  stopList: string;
  dropPronouns: keyof typeof PRONOUN_LANGUAGES | 'none';
};

/** The one choice of features, wherever something is counted. `vectoriserOf` carries it out. */
export type FeatureChoice = AnalyzerSettings & FeatureSelection;

export const FEATURE_KINDS = {
  words: notice('Words'),
  'word-ngrams': notice('Word n-grams'),
  characters: notice('Character n-grams'),
  affixes: notice('Affixes'),
  punctuation: notice('Punctuation'),
  classes: notice('Induced word classes'),
  lemmas: notice('Lemmas'),
  tags: notice('Tags'),
};

const PRONOUN_LANGUAGES = {
  ben: notice('Bengali pronouns'),
  eng: notice('English pronouns'),
  deu: notice('German pronouns'),
  fra: notice('French pronouns'),
  hin: notice('Hindi pronouns'),
  ita: notice('Italian pronouns'),
  lat: notice('Latin pronouns'),
  nld: notice('Dutch pronouns'),
  pol: notice('Polish pronouns'),
  spa: notice('Spanish pronouns'),
};

/** The features that a list can name. */
export const OF_WORDS = { features: ['words', 'word-ngrams', 'lemmas', 'tags'] };

export const STYLE_ONLY: DeclaredSettings<Pick<Cleaning, 'styleOnly'>> = {
  styleOnly: {
    kind: 'flag',
    label: notice('Style only'),
    help: notice('Masks all but the commonest words, so that the topic counts for less.'),
    initial: false,
  },
};

export const CLEANING: DeclaredSettings<Cleaning> = {
  ...STYLE_ONLY,
  lowerCase: { kind: 'flag', flag: 'keep-case', label: notice('Lower case'), initial: true },
  dropPunctuation: {
    kind: 'flag',
    flag: 'keep-punctuation',
    label: notice('Drop punctuation'),
    initial: true,
  },
  dropDigits: { kind: 'flag', flag: 'keep-digits', label: notice('Drop digits'), initial: true },
  joinHyphens: {
    kind: 'flag',
    flag: 'split-hyphens',
    label: notice('Hyphenated words as one'),
    initial: true,
  },
};

export const ANALYSIS: DeclaredSettings<AnalyzerSettings> = {
  features: {
    kind: 'choice',
    label: notice('Features'),
    initial: 'words',
    choices: choicesOf(FEATURE_KINDS),
  },
  ngram: {
    kind: 'integer',
    label: notice('Length, n'),
    when: { features: ['word-ngrams', 'characters', 'affixes', 'punctuation', 'classes', 'lemmas', 'tags'] },
    initial: 3,
    initialWhen: [
      { when: { features: ['word-ngrams', 'classes', 'tags'] }, initial: 2 },
      { when: { features: ['punctuation', 'lemmas'] }, initial: 1 },
    ],
    min: 1,
    max: 12,
  },
  ...CLEANING,
  dropSpaces: {
    kind: 'flag',
    label: notice('Drop spaces from n-grams'),
    when: { features: ['characters'] },
    initial: false,
  },
};

export const FEATURE_SELECTION: DeclaredSettings<FeatureSelection> = {
  top: {
    kind: 'integer',
    label: notice('Most frequent'),
    initial: 1000,
    initialWhen: [{ when: OF_WORDS, initial: { lengthOf: 'wordList' } }],
    min: 1,
    max: 1_000_000,
  },
  fromRank: {
    kind: 'integer',
    label: notice('From rank'),
    help: notice('Passes over the features that are more frequent than this one.'),
    initial: 1,
    min: 1,
    max: 1_000_000,
  },
  culling: {
    kind: 'number',
    label: notice('Culling, %'),
    help: notice('Keeps features found in this share of the texts.'),
    initial: 0,
    min: 0,
    max: 100,
  },
  ...onlyWhen<Pick<FeatureSelection, 'wordList' | 'stopList' | 'dropPronouns'>>(OF_WORDS, {
    dropPronouns: {
      kind: 'choice',
      label: notice('Drop pronouns'),
      initial: 'none',
      choices: choicesOf({ none: notice('Keep them'), ...PRONOUN_LANGUAGES }),
    },
    wordList: {
      kind: 'text',
      label: notice('Word list'),
      help: notice(
        'Only these count, in this order. One a line, or with commas between. A lower “Most frequent” takes the start of the list.',
      ),
      initial: '',
    },
    stopList: {
      kind: 'text',
      label: notice('Stop list'),
      help: notice('These words do not count.'),
      initial: '',
    },
  }),
};
