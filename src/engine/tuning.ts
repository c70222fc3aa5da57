/**
 * The numbers of the default method that trials chose, on nested folds of training texts. `npm run refit` searches
 * those that move a score, and `hands`. `profiles` and `clauses` take effect through the weights that
 * `npm run refit -- confidence` writes. Limits of time and memory stand beside the code that they limit.
 * A stored model scores the same after these change.
 */
export const TUNING = {
  /** Every part counts the same passages. A feature counts once in one: a second use says little that the first did not. */
  passages: { words: 90 },
  /** Overdispersion is measured between so many blocks of an author's passages, as if with more degrees of freedom that showed none. */
  dispersion: { blocks: 4, priorFreedom: 6 },
  words: {
    smoothing: 0.2,
    /** A feature's weight is divided by its overdispersion to this power. */
    dispersionPower: 1.5,
    /** The overdispersion that a few blocks cannot show. Only a feature used once is free of it, being no burst. */
    hiddenDispersion: 1.4,
    /** When not all can be kept, a word counts for this many pairs as common. */
    worthOfTerm: 3,
    /** Taken from each weight for a unit of centred log class size, if no feature were used twice. */
    sizeBias: 0.35,
  },
  /**
   * A feature's weight is divided by its uses to the `rarityPower`. The part's share on a page falls from `share` to
   * nothing as the largest author grows to `fadesAt` tokens.
   */
  rareWords: { rarityPower: 1.25, share: 0.5, fadesAt: 15_000 },
  /** `alphabet` is how many characters an author is taken to know before reading anything. */
  characters: { discount: 0.85, strength: 1, alphabet: 200 },
  svm: {
    cost: 2,
    damping: 0.4,
    /** The features of tokens are few beside the character n-grams, and would be drowned at equal scale. */
    tokenScale: 2,
    idfPower: 1.35,
    dispersionPower: 0.5,
    /** A feature is kept if this share of the authors use it, or this many. What fewer use is mostly topics. */
    shareOfAuthors: 0.15,
    enoughAuthors: 15,
    /** The intercept, for each unit of centred log class size. */
    sizeBias: 0.09,
  },
  /**
   * The SVM's n-grams inside words. A shorter one than `shortestCommon` is left out if it has `commonShare` of a use for
   * each passage. One is merged into a shorter one within it if it has `repeatingShare` of that one's uses.
   */
  spellings: { longest: 5, shortestCommon: 4, commonShare: 0.5, repeatingShare: 0.4 },
  /**
   * An SVM makes `cheapSteps` steps in all, within the bounds on its passes. A row pulls a new text by its tokens to the
   * `likenessPower`, and an author's margin is the pull of all their rows to minus the `marginPower`.
   */
  solver: { fewestEpochs: 2, mostEpochs: 4, cheapSteps: 12_000, likenessPower: 0.4, marginPower: 0.5 },
  induction: {
    keptTerms: 100,
    classes: 40,
    /** A term is clustered by its own neighbours if it has this many uses, and any other by its ending's. */
    fewestUses: 8,
    mostTerms: 3000,
    longestEnding: 3,
    fewestEndingUses: 20,
    /** Only so many of the commonest terms count as neighbours. */
    contexts: 100,
  },
  classes: {
    longest: 3,
    fewestPassages: 4,
    fewestUsers: 1,
    cost: 2,
    damping: 0.4,
    idfPower: 0.8,
    dispersionPower: 0.5,
  },
  /** The `top` n-grams are kept, and each is divided by its deviation between samples, to a power. */
  skeleton: { longest: 4, top: 1000, samplePassages: 5, deviationPower: 0.5 },
  /**
   * Subjects are common if a work's overlap with the nearest by a rival passes both bounds. A text's overlap past the
   * `floor` then costs an author `share` times itself, in the SVM's units.
   */
  subject: { leastOverlap: 0.07, timesOwnOverlap: 1.5, floor: 0.1, share: 3.5 },
  /**
   * The commonest `terms` drift between samples in so many `directions`. Likeness along those is a product if `asDistance`
   * is 0, and a squared distance at 1. It is divided by the squared lengths plus `floor`. On a page it has `share` in the
   * SVM's units.
   */
  drift: { terms: 300, sampleTokens: 270, directions: 5, asDistance: 0.5, floor: 0.3, share: 2.8 },
  /** No feature is distrusted for coming in bursts: what a sender talks about lasts, and tells them too. */
  typing: {
    longest: 4,
    fewestPassages: 2,
    fewestUsers: 1,
    cost: 1,
    damping: 0.4,
    idfPower: 1,
    dispersionPower: 0,
  },
  /** Beside the other parts' shares, which add up to 1. */
  skeletonShare: { short: 0, long: 0.12 },
  typedSkeletonShare: { short: 0.1, long: 0.4 },
  /** Folds are as many as `tokens` pay for, within the bounds. With `authorsThatDouble`, a token costs twice as much. */
  folds: {
    fewest: 3,
    most: 5,
    tokens: 500_000,
    authorsThatDouble: 30,
    enoughWorks: 100,
    trialsPerWork: 25,
    /** Folds follow subjects if works on one are so many times as alike as works of one author. */
    subjectOverAuthor: 1.25,
  },
  /** The prior's share of the stack for a part, on a sentence and on a page. The SVMs have the rest. */
  shares: {
    wordsShort: 0.42,
    charactersShort: 0.27,
    wordsLong: 0.17,
    classesLong: 0.24,
    wordsInMessages: 0.2,
  },
  stack: {
    /** The prior's standard deviation for a part's weight, in log odds for each deviation of its scores. */
    weightDeviation: 0.2,
    /** The same for the class-size bias. */
    sizeDeviation: 1,
    /** Passages of one work are alike, so a work is worth at most this many independent ones. */
    passagesPerWork: 10,
    /** Words beyond this many times the longest length tried add no confidence. */
    reach: 1.5,
  },
  /** What tells a text from its leader's own works. */
  profiles: {
    terms: 300,
    trigrams: 1000,
    /** Of each work. */
    keywords: 100,
    /** As a share of the mean variance, so that a feature which hardly varies does not decide alone. */
    varianceFloor: 0.1,
    /** An author's works are held out in at most this many runs, and an only work in this many blocks. */
    mostRuns: 10,
    blocks: 4,
    windows: 300,
    /** The share of the way from an author's low mean to that of all authors. */
    shrinkage: 1 / 3,
    /** The measures are logarithms. Natural text varies by more; a form letter would make any other text look alien. */
    leastDeviation: 0.03,
  },
  /** The commonest `marks` and `openers` that have `leastRate`. A drift is the variance of a relative rate between works. */
  clauses: {
    marks: 20,
    openers: 25,
    leastRate: 2e-4,
    /** The share of its usual rate that is added to a rate. */
    smoothing: 0.2,
    usualDrift: 0.1,
    leastDrift: 0.01,
    /** A key's drift is shrunk to that of all keys with this weight, and is at least this share of it. */
    priorWeight: 150,
    leastShare: 0.3,
  },
  /** From where on a cause is worth naming. These choose the words under a probability, and never move it. */
  reasons: {
    /** Another language shares a few words by chance; a new topic still shares most. */
    leastFamiliar: 0.4,
    leastTypicality: -2,
    registerGap: 0.35,
    /** A text has a work's subject from this overlap on, if that is also so many times the usual one between an author's works. */
    overlap: 0.25,
    timesOwnOverlap: 2,
    handicap: 0.25,
    /** Past these, more words in the text and more other writers add little. */
    enoughWords: 400,
    enoughWriters: 25,
  },
  /** What a change of hand must earn in a timeline. */
  hands: {
    /** In log-likelihood, for a cut and for a change of hand. Both rise with the logarithm of the text's length. */
    cut: 4,
    change: 3,
    /** How far one author drifts within a work, as a share of what parts two authors' held-out works. */
    drift: 0.075,
    /** A change costs more by this power of the number of places in the text where the writer's part would fit. */
    growth: 0.75,
    /** So far from even its leader's works, a passage is like no candidate. */
    leastTypicality: -3,
  },
};
