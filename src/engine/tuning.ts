/**
 * Every number of the default method that was chosen by trial. `npm run refit` searches each on nested folds of
 * training texts, and docs/blend.md says where each enters. All are read in training only, so a model that is
 * stored scores the same after they change.
 */
export const TUNING = {
  words: {
    /** A feature counts once in a passage this long: a second use says little that the first did not. */
    passageWords: 40,
    /** A work's count is raised to this power, which damps the names and topics that fill one book. */
    damping: 0.85,
    smoothing: 0.2,
    /** The weight of the commonest features, whose rates swing from work to work more than their counts suggest. */
    leastTrust: 0.2,
    /** It rises to 1 between rates of 2 to the minus these. */
    commonBits: 7.5,
    rareBits: 18,
  },
  characters: { discount: 0.85, strength: 1 },
  svm: {
    /** The features of tokens are few beside the character n-grams, and would be drowned at equal scale. */
    tokenScale: 2,
    idfPower: 1.25,
    /** A feature is kept if this share of the authors use it, or this many. What fewer use is mostly topics. */
    shareOfAuthors: 0.25,
    enoughAuthors: 15,
    /** A name has this share of all its uses in one work, at this many times its rate in the author's others. */
    nameShare: 0.8,
    nameRate: 4,
    /** The intercept, for each unit of centred log class size. */
    sizeBias: 0.09,
  },
  stack: {
    /** The prior's share for each counting part, on a sentence and on a page. The SVM has the rest. */
    wordsShort: 0.42,
    wordsLong: 0.13,
    charactersShort: 0.32,
    /** The prior's standard deviation for a part's weight, in log odds for each deviation of its scores. */
    weightDeviation: 0.1,
    /** The prior's mean for the class-size bias, as a share of the blended score, and its deviation in log odds. */
    sizeBias: 0.5,
    sizeDeviation: 1,
    /** Passages of one work are alike, so a work is worth at most this many independent ones. */
    passagesPerWork: 10,
  },
  /** How the inverse temperature carries over from the folds to the final model and new works. */
  transfer: { moreWorks: 0.7, sameWork: 0.4 },
};

export type Tuning = typeof TUNING;
