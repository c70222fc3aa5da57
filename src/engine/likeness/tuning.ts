/** Every fitted number of the likeness and its three questions. `npx tsx bench/refit/likeness.ts` prints it anew. */
export const LIKENESS = {
  /** What each view's standardised cosine weighs. */
  views: { characters: 1, words: 1, masked: 0.5, skeleton: 0.5, content: 0.5 },
  /** A feature is divided by its deviation to this power. */
  deviationPower: 0.75,
  groups: {
    /** Groups join while the mean probability of the pairs between them is above this. */
    joinAt: 0.33,
    /** The deviations taken off the cosine of two texts that share a subject. */
    sameStratum: 3,
    /** What is left of a link's probability when the groups may be subjects. */
    trustInDoubt: 0.3,
  },
  /** The log odds that two texts of a pile have one writer. */
  links: {
    intercept: -5.696,
    score: 0.564,
    scoreBySize: -0.209,
    scoreByLength: 0.233,
    scoreWithin: 0.942,
    cosine: 0.86,
    viaNeighbours: 2.016,
    sharedNeighbours: 1.053,
    sameProfile: -1.84,
    profileBySize: 0.909,
    nearestCosine: 0.417,
    nearestScore: 0.131,
    size: 0.157,
    length: 0.269,
    within: 0.88,
    ownPunctuation: -1.989,
    punctuationSpread: 2.014,
    profileSpread: 2.615,
    spread: 1.039,
  },
  /** Above 0, a pile's groups follow content more than style. */
  subjects: { intercept: 3.057, keywords: 4.939, skeleton: -3.047, length: 0.482 },
  /** The log likelihood ratio of a class's claim. */
  claims: { scoreByStrength: 3.961, scoreBySquare: -1.72, strength: -0.536, square: -4.167 },
  /** The log odds that a split of a text parts two hands. */
  splits: {
    intercept: -14.734,
    separation: 4.428,
    separationByShare: -3.248,
    discrepancy: 3.062,
    drift: -0.929,
    length: -6.577,
    minorLength: 1.073,
    oneChange: -0.257,
    furtherChanges: -2.417,
    separationByLength: 0.826,
    discrepancyByLength: 0.361,
    speech: -4.763,
    register: -1.951,
  },
  /** By length: the log odds that few whole texts exceed, the share that do, and the share of second hands missed. */
  hands: [
    { words: 1500, cut: 0.804, missed: 0.467, split: 0.06 },
    { words: 3000, cut: 0.561, missed: 0.544, split: 0.06 },
    { words: 5500, cut: 0.733, missed: 0.467, split: 0.06 },
    { words: 15000, cut: 0.888, missed: 0.356, split: 0.06 },
    { words: 50000, cut: 0, missed: 0.133, split: 0.06 },
    { words: 120000, cut: 1.883, missed: 0.25, split: 0.06 },
  ],
};
