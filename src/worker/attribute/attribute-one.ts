import type { Attributor } from '../../engine/attribution/attributor.ts';
import type { Attribution } from '../../engine/attribution/model.ts';
import {
  FEWEST_TIMELINE_WORDS,
  LIMITS,
  explainRanking,
  otherHandsOf,
  romanise,
  timeline as traceTimeline,
  type Explanation,
  type OtherHand,
  type Timeline,
  type TimelineOptions,
} from '../../index.ts';
import { looksLikeBijoy } from '../../io/readers/encodings.ts';
import { prose, type Prose } from '../../io/readers/source.ts';
import { UserError } from '../../notice.ts';
import type { AttributionOptions, AuthorPair } from '../../options/attribution.ts';
import { looksRomanised } from './latin-text.ts';
import { openModel, type ModelAddress } from './open-model.ts';

/** Enough of a text to tell its script and to show how it is romanised. */
const SAMPLE_CHARACTERS = 1000;
/** The methods whose score is the logarithm of the fusion paper's product. They read romanised Bengali. */
const PAPER_METHODS = ['fusion', 'naive-bayes'];

export interface Answer extends Attribution, AttributionOptions {
  method: string;
  calibrated: boolean;
  hasTimeline: boolean;
  scoresAreProducts: boolean;
  /** The start of a Bengali text in the paper's scheme. */
  romanised: string | null;
  /** The text is Bengali in Latin letters, and the method reads only Bengali ones. */
  needsRomanisedReading: boolean;
  looksLikeBijoy: boolean;
}

/** The verdict takes its other hands from the chart's timeline, if there is one. */
let lastTraced: { modelId: string; text: string; traced: Timeline } | undefined;

/** Loads a model ahead of the first question. */
export async function prepare(address: ModelAddress): Promise<void> {
  await openModel(address);
}

export async function answer(
  address: ModelAddress,
  text: string,
  prior: AttributionOptions,
): Promise<Answer> {
  const attributor = await openModel(address);
  const { model, lexicon } = attributor;
  const attribution = attribute(attributor, text, prior);
  const opening = lexicon.text(lexicon.tokenise(text.slice(0, SAMPLE_CHARACTERS)));
  const isPaperMethod = PAPER_METHODS.includes(model.method);
  return {
    ...attribution,
    ...prior,
    method: model.method,
    calibrated: model.calibration.knots.length > 0,
    hasTimeline: attribution.words >= FEWEST_TIMELINE_WORDS,
    scoresAreProducts: isPaperMethod,
    romanised:
      bengaliLead(opening) > 0
        ? romanise(opening).replaceAll('।', '.') + (text.length > SAMPLE_CHARACTERS ? '…' : '')
        : null,
    needsRomanisedReading:
      !isPaperMethod &&
      bengaliLead(opening) < 0 &&
      model.lexicon?.script === 'Bengali' &&
      looksRomanised(opening),
    looksLikeBijoy: looksLikeBijoy(text),
  };
}

export async function convertBijoy(text: string): Promise<string> {
  const { fromBijoy } = await import('../../io/readers/bijoy/from-bijoy.ts');
  return (fromBijoy(prose(text)) as Prose).text;
}

export async function explain(
  address: ModelAddress,
  text: string,
  pair: Partial<AuthorPair>,
): Promise<Explanation | null> {
  const attributor = await openModel(address);
  return explainRanking(attributor, text, attribute(attributor, text).ranking, pair);
}

export async function timeline(
  address: ModelAddress,
  text: string,
  options?: TimelineOptions,
): Promise<Timeline | null> {
  const traced = traceTimeline(await openModel(address), text, options);
  lastTraced = { modelId: address.id, text, traced };
  return traced.words < FEWEST_TIMELINE_WORDS ? null : traced;
}

export async function otherHands(address: ModelAddress, text: string): Promise<OtherHand[]> {
  const attributor = await openModel(address);
  const isTraced = lastTraced?.modelId === address.id && lastTraced.text === text;
  return otherHandsOf(
    attributor,
    text,
    attribute(attributor, text),
    isTraced ? lastTraced!.traced : undefined,
  );
}

function attribute(attributor: Attributor, text: string, prior?: AttributionOptions): Attribution {
  if (text.length > LIMITS.pastedCharacters) {
    throw new UserError('This text is longer than the limit of {{limit}} characters. Drop it as a file.', {
      limit: LIMITS.pastedCharacters,
    });
  }
  return attributor.attribute(text, prior);
}

/** How many more Bengali letters a text has than Latin ones. */
function bengaliLead(text: string): number {
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  return count(/\p{Script=Bengali}/gu) - count(/[a-z]/gi);
}
