/**
 * Every number of the default method that was chosen by trial. `npm run refit` searches each on nested folds of
 * training texts, and docs/blend.md says where each enters. A stored model scores the same after they change.
 */
export const TUNING = {
  words: {
    /** A feature counts once in a passage this long: a second use says little that the first did not. */
    passageWords: 40,
    smoothing: 0.2,
    /** A feature's weight is divided by its overdispersion to this power. */
    dispersionPower: 1.2,
  },
  characters: { discount: 0.85, strength: 1 },
  svm: {
    /** The features of tokens are few beside the character n-grams, and would be drowned at equal scale. */
    tokenScale: 2,
    idfPower: 1.25,
    dispersionPower: 0.5,
    /** A feature is kept if this share of the authors use it, or this many. What fewer use is mostly topics. */
    shareOfAuthors: 0.15,
    enoughAuthors: 15,
    /** A name has this share of all its uses in one work, at this many times its rate in the author's others. */
    nameShare: 0.8,
    nameRate: 4,
    /** The intercept, for each unit of centred log class size. */
    sizeBias: 0.09,
  },
  classes: { keptTerms: 100, classes: 40, passageWords: 50, cost: 2, idfPower: 0.8, dispersionPower: 0.5 },
  /** The prior's share of the stack for a part, on a sentence and on a page. The SVMs have the rest. */
  shares: {
    wordsShort: 0.42,
    charactersShort: 0.32,
    wordsLong: 0.17,
    classesLong: 0.24,
    wordsInMessages: 0.2,
  },
  stack: {
    /** The prior's standard deviation for a part's weight, in log odds for each deviation of its scores. */
    weightDeviation: 0.1,
    /** The same for the class-size bias. */
    sizeDeviation: 1,
    /** Passages of one work are alike, so a work is worth at most this many independent ones. */
    passagesPerWork: 10,
  },
  /** How the inverse temperature carries over from the folds to the final model and new works. */
  transfer: { moreWorks: 0.7, sameWork: 0.4 },
  /** The least standard scores for the verdict `author`. These alone are read when a text is attributed. */
  verdict: { leastTypicality: -1, leastFit: 0, marginGrowth: 1 },
};
