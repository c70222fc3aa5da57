// Version 2 kept the n-grams inside words with the lexicon, where each part now has its own. The result is checked
// like any other model, so the types here say only what the upgrade reads.

export interface ModelV2 {
  lexicon: { spellingGrams: Int32Array | null };
  parts: { estimator: string; parameters: { scales?: Float32Array; features?: object } }[];
}

/** What every SVM of that version used. */
const DAMPING = 0.4;

/** The tree that today's version would hold. */
export function fromVersion2({ lexicon: { spellingGrams, ...lexicon }, parts, ...model }: ModelV2): unknown {
  // An n-gram that was left out has zeros. It keeps its id, under a symbol that no text has.
  const grams = spellingGrams?.map((half, i) => (i & 1 && half === 0 ? -i : half));
  return {
    ...model,
    lexicon: { ...lexicon, asTyped: false },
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
