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
    joinAt: 0.35,
    /** The deviations taken off the cosine of two texts that share a subject. */
    sameStratum: 3,
    /** What is left of a link's probability when the groups may be subjects. */
    trustInDoubt: 0.3,
  },
  /** The log odds that two texts of a pile have one writer. */
  links: {
    intercept: -6.176,
    score: 0.744,
    scoreBySize: -0.165,
    scoreByLength: 0.259,
    scoreWithin: 0.924,
    cosine: 0.515,
    viaNeighbours: 1.787,
    sharedNeighbours: 1.05,
    sameProfile: -1.23,
    profileBySize: 1.04,
    nearestCosine: 0.776,
    nearestScore: -0.044,
    size: 0.095,
    length: 0.514,
    within: 0.809,
    ownPunctuation: -2.022,
    punctuationSpread: 2.592,
    profileSpread: 3.398,
    spread: 0.299,
  },
  /** Above 0, a pile's groups follow content more than style. */
  subjects: {
    intercept: 20.884,
    keywords: 5.178,
    words: -5.745,
    masked: -6.724,
    skeleton: -9.025,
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
