// Version 2 kept the n-grams inside words with the lexicon, where each part now has its own, and did not say
// how much it had read of each author. The result is checked
// like any other model, so the types here say only what the upgrade reads.

export interface ModelV2 {
  lexicon: { spellingGrams: Int32Array | null };
  calibration: { knots: Record<string, number>[] };
  openSet: { profiles: { features: object } | null } | null;
  parts: { estimator: string; parameters: { scales?: Float32Array; features?: object } }[];
}

/** What every SVM of that version used. */
const DAMPING = 0.4;

/** The tree that today's version would hold. */
export function fromVersion2({
  lexicon: { spellingGrams, ...lexicon },
  parts,
  calibration,
  openSet,
  ...model
}: ModelV2): unknown {
  // An n-gram that was left out has zeros. It keeps its id, under a symbol that no text has.
  const grams = spellingGrams?.map((half, i) => (i & 1 && half === 0 ? -i : half));
  return {
    ...model,
    lexicon: { ...lexicon, asTyped: false },
    calibration: {
      ...calibration,
      knots: calibration.knots.map(({ words, inverseTemperature, trials, right }) => ({
        words,
        inverseTemperature,
        trials,
        right,
      })),
    },
    openSet: openSet && {
      ...openSet,
      known: null,
      profiles: openSet.profiles && {
        ...openSet.profiles,
        features: { ...openSet.profiles.features, romanised: false },
        clauses: null,
        subjects: null,
      },
    },
    parts: parts.map(({ estimator, parameters }) => ({
      estimator,
      parameters: {
        ...parameters,
        ...(estimator === 'svm' && { features: { ...parameters.features, grams } }),
        ...(estimator === 'characters' && { grams }),
        ...(['svm', 'classes', 'typing-svm'].includes(estimator) && { damping: DAMPING }),
      },
    })),
  };
}
