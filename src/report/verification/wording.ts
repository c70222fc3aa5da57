import { notice, type Notice } from '../../notice.ts';
import type { WeighedFeature } from '../../engine/verification/verifier.ts';
import type { CaseResult, Finding } from '../../engine/verification/verify-case.ts';

// What the page, the report and the command line all say about a case.

export const FEATURE_KINDS: Record<WeighedFeature['kind'], Notice> = {
  characters: notice('Characters'),
  words: notice('Words'),
  grammar: notice('Grammar'),
};

export const NOT_A_PROBABILITY = notice(
  'This is the strength of the evidence. It is not the probability that the candidate wrote the text, which depends on everything else that is known.',
);

export const ABOUT_FEATURES = notice(
  'Features that both sides use more than the reference does, or both less, speak for one author. ␣ is a space, * a masked word and # a number.',
);

const PASSAGES_SHOWN = 2;
const FEATURES_SHOWN = 8;

export function describeSimilarity({ similarity }: CaseResult): Notice {
  return notice(
    'Character 3-grams: cosine {{cosine}}, overlap {{overlap}}. Alone, these figures prove nothing.',
    {
      cosine: Number(similarity.cosine.toFixed(3)),
      overlap: Number(similarity.overlap.toFixed(3)),
    },
  );
}

export function describeValidation({ validation, authors, pairLengths }: Finding): Notice {
  const same = validation.pairs.filter((pair) => pair.same).length;
  return notice(
    'Tested on {{same}} same-author and {{different}} different-author pairs from different works of {{authors}} reference authors, with about {{known}} known and {{questioned}} questioned words. Each pair was scored and calibrated without its own authors.',
    { same, different: validation.pairs.length - same, authors, ...pairLengths },
  );
}

export function describeStanding({ below }: Finding): Notice {
  return notice(
    'This case has a higher ratio than {{same}}% of the same-author pairs and {{different}}% of the different-author pairs.',
    {
      same: Math.floor(100 * below.same),
      different: Math.floor(100 * below.different),
    },
  );
}

export function describeThresholds([cosine, overlap]: number[]): Notice {
  return notice('Thresholds: cosine {{cosine}}, overlap {{overlap}}.', {
    cosine: Number(cosine.toFixed(4)),
    overlap: Number(overlap.toFixed(4)),
  });
}

export function describePaper(f1: number): Notice {
  return notice(
    'The paper reports an F1 of {{f1}} on the English, Greek and Spanish test problems of PAN 2013 together. Its thresholds are lost, so they are fitted to the training problems.',
    { f1 },
  );
}

/** The ratio in figures: 40, or 1/40. */
export function spellRatio(
  { log10Ratio, statement }: Finding,
  spell: (value: number) => string = String,
): string {
  return log10Ratio < 0 && statement.times > 1
    ? `${spell(1)}/${spell(statement.times)}`
    : spell(statement.times);
}

export function tellingPassages({ passages }: Finding): { title: Notice; passages: Finding['passages'] }[] {
  const count = Math.min(PASSAGES_SHOWN, Math.floor(passages.length / 2));
  if (count === 0) return [];
  return [
    { title: notice('Most like the known texts'), passages: passages.slice(0, count) },
    { title: notice('Least like the known texts'), passages: passages.toReversed().slice(0, count) },
  ];
}

/** The strongest each way, each spelling once. Kinds take turns, as their weights are not on one scale. */
export function tellingFeatures({ features }: Finding): { title: Notice; features: WeighedFeature[] }[] {
  const inTurns = (some: WeighedFeature[]): WeighedFeature[] => {
    const rankOf = (feature: WeighedFeature): number =>
      some.filter(({ kind }) => kind === feature.kind).indexOf(feature);
    return some
      .toSorted((a, b) => rankOf(a) - rankOf(b))
      .filter(({ text }, i, all) => all.findIndex((other) => other.text === text) === i)
      .slice(0, FEATURES_SHOWN);
  };
  return [
    {
      title: notice('Features that speak for one author'),
      features: inTurns(features.filter(({ weight }) => weight > 0)),
    },
    {
      title: notice('Features that speak for two authors'),
      features: inTurns(features.filter(({ weight }) => weight < 0).reverse()),
    },
  ].filter((group) => group.features.length > 0);
}
