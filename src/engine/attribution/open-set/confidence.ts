// Who wrote it: the leader, another candidate, or someone else? One small network gives the odds for every method.
import { USUAL_PRIOR } from '../../../options/attribution.ts';
import { outputsOf, type Perceptron } from '../../numeric/perceptron.ts';
import WEIGHTS from './confidence-weights.json';
import type { Signals } from './signals.ts';

/** The network has seen no more candidates than this. */
const MOST_CANDIDATES = 50;
/** A runner-up who knows the text's words only so well writes another language, and from the second on the same. */
const RIVAL_LANGUAGE = [0.25, 0.5];
const RULED_OUT = 5;
/** Log odds beyond these say no more than their logarithm does. */
const SUREST = 7;

/** Log odds against the leader's having written the text, at the usual prior. */
export interface Odds {
  rivals: number;
  outsider: number;
}

type Input = (signals: Signals) => number;

/** The leader's probability never falls as one of these rises. */
export const FOR_THE_LEADER: Record<string, Input> = {
  lead: leadAmongCandidates,
  leadOfWellKnown: (signals) => (leadAmongCandidates(signals) * (knownWordsOf(signals) + 1.5)) / 3,
  // The method's own log odds, which are often right as they are.
  odds: ({ lead }) => Math.min(Math.max(lead, -SUREST), SUREST) / 3,
  // A lead is worth more than the folds showed if they had read much less than the final model.
  leadOfMoreText: ({ height, textLacking }) => 2 * textLacking * softened(height, 3),
  leadOverAll: leadAmongAll,
  standing,
  // Beating other writers speaks against an outsider, as beating candidates hardly does.
  leadOverOthers: (signals) => shareOfOthers(signals) * leadAmongAll(signals),
  standingAmongOthers: (signals) => shareOfOthers(signals) * standing(signals),
  typicality: ({ typicality }) => softened(typicality ?? 0, 1.5),
  // With one work, any new one looks odd.
  typicalityOfWorks: ({ typicality, knownWorks }) => (1 - 1 / knownWorks) * softened(typicality ?? 0, 1),
  usualMarks: ({ oddMarks }) => -oddMarks / 1.5,
  usualOpeners: ({ oddOpeners }) => -oddOpeners,
  familiarity: ({ familiar }) => 4 * (Math.min(familiar, 1) - 1),
  sameRegister: ({ rivalRegisterGap }) => -2 * rivalRegisterGap,
};

/** What the evidence is worth depends on these. */
const CIRCUMSTANCES: Record<string, Input> = {
  length: ({ fresh }) => logWithin(fresh, 3, 3000),
  candidates: ({ candidates }) => logWithin(candidates, 2, MOST_CANDIDATES),
  fewWriters: ({ writers }) => 4 / writers - 1,
  otherWriters: (signals) => 2 * shareOfOthers(signals),
  fewWorks: ({ knownWorks }) => 2 / knownWorks - 1,
  knownWords: knownWordsOf,
  handicap: ({ handicap }) => 3 * handicap,
  usualLead: ({ usualLead }) => softened(usualLead, 3),
  leadDeviation: ({ leadDeviation }) => logWithin(leadDeviation, 0.1, 20),
  record: ({ record }) => record / 2 - 0.5,
  strangeRival: ({ rivalFamiliar }) => 3 * (1 - Math.min(rivalFamiliar, 1.2)),
  textLacking: ({ textLacking }) => 3 * (textLacking - 0.4),
  leaderRegisterGap: ({ leaderRegisterGap }) => 2 * leaderRegisterGap,
  // A shared subject speaks for authors who keep to their own, and otherwise explains a lead away.
  nearestOverlap: ({ nearestOverlap }) => 6 * Math.sqrt(nearestOverlap) - 3,
  meanOverlap: ({ meanOverlap }) => 6 * Math.sqrt(meanOverlap) - 2.5,
  overlapOfOneWork: ({ nearestOverlap, meanOverlap }) =>
    12 * (Math.sqrt(nearestOverlap) - Math.sqrt(meanOverlap)),
  ownOverlap: ({ ownOverlap }) => 5 * Math.sqrt(ownOverlap) - 1.5,
  rivalOverlap: ({ rivalOverlap }) => 6 * Math.sqrt(rivalOverlap) - 2.5,
  singleMethod: ({ isSingle }) => 2 * Number(isSingle),
  noTypicality: ({ typicality }) => Number(typicality === null),
};

const INPUTS = Object.entries({ ...FOR_THE_LEADER, ...CIRCUMSTANCES });
const OF_THE_CONTEST = new Set([
  'lead',
  'leadOfWellKnown',
  'odds',
  'leadOfMoreText',
  'leadOverAll',
  'standing',
  'leadOverOthers',
  'standingAmongOthers',
  'usualLead',
  'leadDeviation',
  'record',
]);
/** Against another language, all words are keywords, and it does not matter how well the rivals are known. */
const OF_ONE_LANGUAGE = new Set([
  'handicap',
  'nearestOverlap',
  'meanOverlap',
  'overlapOfOneWork',
  'ownOverlap',
  'rivalOverlap',
]);

/** The network's inputs, and the odds before any evidence, from which its outputs are taken. */
export function inputsOf(signals: Signals): { inputs: number[]; prior: Odds } {
  // Candidates past those that the network knows are paid for out of the lead, as far as it goes.
  const { candidates: all, lead, leadOverAll, writers, height, variance } = signals;
  const candidates = Math.min(all, MOST_CANDIDATES);
  const unpaid = Math.max(0, -lead - Math.log(candidates - 1));
  const expectedTop = (count: number): number => Math.sqrt(2 * Math.log(count) * variance);
  const within = {
    ...signals,
    candidates,
    writers: writers - all + candidates,
    lead: lead + unpaid,
    leadOverAll: leadOverAll + unpaid,
    height: height - expectedTop(all) + expectedTop(candidates),
    // Rivals who are known in another register lack the text's words, and yet write its language.
    rivalFamiliar: Math.max(signals.rivalFamiliar, signals.rivalRegisterGap),
  };
  // Anyone would beat rivals who write another language. That rules them out, and says nothing against an outsider.
  const [foreign, native] = RIVAL_LANGUAGE;
  const sameLanguage = Math.min(Math.max((within.rivalFamiliar - foreign) / (native - foreign), 0), 1);
  // Anyone would also beat rivals who are hardly known, or all in another register, but that rules nobody out.
  const contest = sameLanguage * (1 - signals.handicap) ** 2 * (1 - signals.rivalRegisterGap ** 3);
  return {
    inputs: INPUTS.map(
      ([name, input]) =>
        input(within) * (OF_THE_CONTEST.has(name) ? contest : OF_ONE_LANGUAGE.has(name) ? sameLanguage : 1),
    ),
    prior: {
      rivals: unpaid + Math.log(candidates - 1) - (1 - sameLanguage) * RULED_OUT,
      outsider: unpaid + Math.log(candidates) + logit(USUAL_PRIOR),
    },
  };
}

export function oddsOf(signals: Signals, network: Perceptron = WEIGHTS): Odds {
  const { inputs, prior } = inputsOf(signals);
  const [ofRivals, ofOutsider] = outputsOf(network, inputs);
  return { rivals: prior.rivals - ofRivals, outsider: prior.outsider - ofOutsider };
}

/** The probability that no candidate wrote the text, by Bayes' rule from its chance beforehand. */
export function someoneElseOf({ rivals, outsider }: Odds, prior: number): number {
  const against = Math.log1p(Math.exp(rivals)) - outsider + logit(USUAL_PRIOR) - logit(prior);
  return 1 / (1 + Math.exp(against));
}

function knownWordsOf({ knownWords }: Signals): number {
  return logWithin(knownWords, 200, 60_000);
}

function leadAmongCandidates({ lead, candidates }: Signals): number {
  return softened(lead + Math.log(candidates - 1), 3);
}

function leadAmongAll({ leadOverAll, writers }: Signals): number {
  return softened(leadOverAll + Math.log(writers - 1), 3);
}

/** With few writers their variance is mostly chance, so that of the held-out leads stands in for three more. */
function standing({ height, variance, writers, leadDeviation }: Signals): number {
  return softened(
    height / Math.sqrt(((writers - 1) * variance + 1.5 * leadDeviation ** 2) / (writers + 1)),
    2,
  );
}

function shareOfOthers({ candidates, writers }: Signals): number {
  return 1 - candidates / writers;
}

function logit(probability: number): number {
  return Math.log(probability / (1 - probability));
}

/** In units of `scale` near 0, and logarithmic far from it. */
function softened(value: number, scale: number): number {
  return Math.asinh(value / scale);
}

/** From -1.5 to 1.5 over the range that was fitted, and level beyond it. */
function logWithin(value: number, least: number, most: number): number {
  return 3 * Math.min(Math.max(Math.log(value / least) / Math.log(most / least), 0), 1) - 1.5;
}
