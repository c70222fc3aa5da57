/** Every fitted number of the likeness and its three questions. `npm run refit -- likeness` prints it anew. */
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
    joinAt: 0.33,
    /** A large group of less prominence is more often several writers than one. */
    broadBelow: 1.559,
    /** The deviations taken off the cosine of two texts that share a subject. */
    sameStratum: 3,
    /** What is left of a link's probability when the groups may be subjects. Not fitted: it keeps every group loose. */
    trustInDoubt: 0.3,
  },
  /** The log odds that two texts of a pile have one writer. */
  links: {
    intercept: -4.721,
    score: 0.643,
    scoreBySize: -0.23,
    scoreByLength: -0.037,
    scoreWithin: 1.031,
    cosine: 0.133,
    viaNeighbours: 1.331,
    viaBySize: 0.809,
    sharedNeighbours: 1.3,
    sharedByLength: 1.132,
    sameProfile: -1.181,
    profileBySize: 0.555,
    nearestCosine: 0.591,
    nearestScore: 0.194,
    size: -0.554,
    length: 0.18,
    within: 0.838,
    ownGrammar: -2.964,
    profileSpread: 2.959,
    spread: 3.453,
    spreadByLength: 0.912,
    profileSpreadByLength: -3.495,
    bothSpreads: -3.259,
    sharedBySpread: 1.201,
  },
  /** Above 0, a pile's groups follow content more than style. */
  subjects: {
    intercept: 21.543,
    keywords: 5.699,
    words: -5.599,
    masked: -7.52,
    skeleton: -9.707,
  },
  /** The log likelihood ratio of a class's claim. */
  claims: {
    scoreByStrength: 4.863,
    scoreBySquare: -2.227,
    strength: -1.644,
    square: -3.096,
    floor: -2.292,
    scoreByFloor: 1.548,
  },
  /** The lead over all the rest of a class that few outsiders' texts give to any one student. */
  standsOut: 1.943,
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
