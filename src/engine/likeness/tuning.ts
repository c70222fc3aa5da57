/** Every fitted number of the likeness and its three questions. `npx tsx bench/refit/likeness.ts` prints it anew. */
export const LIKENESS = {
  /** What each view's standardised cosine weighs. */
  views: {
    characters: 1.5,
    words: 1,
    masked: 0.5,
    skeleton: 0.5,
    content: 0.5,
  },
  /** A feature is divided by its deviation to this power. */
  deviationPower: 0.75,
  /** What a direction in which a text varies is multiplied by, before it is shrunk. */
  variation: 2,
  groups: {
    /** Groups join while the mean probability of the pairs between them is above this. */
    joinAt: 0.37,
    /** A large group of less prominence is more often several writers than one. */
    broadBelow: 1.615,
    /** The deviations taken off the cosine of two texts that share a subject. */
    sameStratum: 3,
    /** What is left of a link's probability when the groups may be subjects. */
    trustInDoubt: 0.3,
  },
  /** The log odds that two texts of a pile have one writer. */
  links: {
    intercept: -5.966,
    score: 0.841,
    scoreBySize: -0.246,
    scoreByLength: 0.254,
    scoreWithin: 0.925,
    cosine: 0.461,
    viaNeighbours: 1.876,
    sharedNeighbours: 0.907,
    sameProfile: -1.357,
    profileBySize: 1.022,
    nearestCosine: 0.718,
    nearestScore: -0.147,
    size: 0.167,
    length: 0.534,
    within: 0.774,
    ownPunctuation: -2.037,
    punctuationSpread: 2.612,
    profileSpread: 3.318,
    spread: 0.42,
  },
  /** Above 0, a pile's groups follow content more than style. */
  subjects: {
    intercept: 21.017,
    keywords: 5.025,
    words: -7.092,
    masked: -8.932,
    skeleton: -8.938,
  },
  /** The log likelihood ratio of a class's claim. */
  claims: {
    scoreByStrength: 4.098,
    scoreBySquare: -1.894,
    strength: -0.716,
    square: -3.922,
  },
  /** The log odds that a split of a text parts two hands. */
  splits: {
    intercept: -12.49,
    separation: 5.205,
    separationByShare: -4.613,
    discrepancy: 2.33,
    drift: -1.337,
    length: -5.708,
    minorLength: 1.81,
    oneChange: -0.304,
    furtherChanges: -2.444,
    separationByLength: 0.686,
    discrepancyByLength: 0.288,
    speech: -5.705,
    dialogue: 1.002,
    register: -2.009,
    characters: -1.344,
    words: 6.003,
    masked: -0.459,
  },
  /** By length: the log odds that few whole texts exceed, the share that do, and the share of second hands missed. */
  hands: [
    { words: 1500, cut: 0.826, missed: 0.411, split: 0.06 },
    { words: 3000, cut: 0.476, missed: 0.528, split: 0.06 },
    { words: 5500, cut: 0.826, missed: 0.45, split: 0.06 },
    { words: 15000, cut: 0.845, missed: 0.378, split: 0.06 },
    { words: 50000, cut: 0, missed: 0.133, split: 0.06 },
    { words: 120000, cut: 1.764, missed: 0.167, split: 0.06 },
  ],
};
