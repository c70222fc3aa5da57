import { UserError, listNames } from '../../notice.ts';
import { ATTRIBUTION, type AttributionOptions } from '../../options/attribution.ts';
import { resolveSettings, type GivenSettings } from '../../options/settings.ts';
import { layerOf, type Layer } from '../corpus/layers.ts';
import type { Masker } from '../features/masking.ts';
import type { MethodInfo } from '../methods/method.ts';
import { findEstimator, findMethod } from '../methods/registry.ts';
import { maskScorer, maskerOf } from '../methods/style-only.ts';
import { range, sum } from '../numeric/arrays.ts';
import { softmax } from '../numeric/softmax.ts';
import { Arena } from '../numeric/wasm.ts';
import type { Scorer } from '../selection/estimator.ts';
import type { Analyzer } from '../text/analyzers.ts';
import { placeAsWritten, tokeniseAsWritten } from '../text/as-written.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { nameOfRegister, type Register } from '../text/register.ts';
import type { PlacedTokens, Tokens } from '../text/tokens.ts';
import { toLogits } from './calibration.ts';
import { analyzerOf, familiarityOf } from './familiarity.ts';
import type { Attribution, Evidence, Model } from './model.ts';
import { oddsOf, someoneElseOf } from './open-set/confidence.ts';
import { likenessOf, type Likeness } from './open-set/likeness.ts';
import { sampleRegister } from './open-set/registers.ts';
import { signalsOf, type Signals } from './open-set/signals.ts';
import { temperedTo } from './open-set/temper.ts';
import { Typicality } from './open-set/typicality.ts';
import { stackScorer } from './stack-scorer.ts';
import { openLexicon } from './stored-lexicon.ts';
import { findTellingWords } from './telling-words.ts';
import { judge } from './verdict.ts';

/** Past this `load`, some 200,000 distinct words, the words met in earlier texts are forgotten. */
export const MOST_LOAD = 2_000_000;

/** The most that a model which was never tried on held-out text may give the leader: odds of 2 to 1. */
const UNTRIED_ODDS = -Math.LN2;

/** All that an answer rests on. */
export interface Examined {
  scores: Float64Array;
  /** Log probabilities of every writer, up to a constant, as the method alone gives them. */
  logits: Float64Array;
  likeness: Likeness;
  signals: Signals | null;
  register: Register | null;
}

/** A model, ready to answer. */
export class Attributor {
  readonly method: MethodInfo;
  /** A model of lemmas or tags is given those, with spaces between, in place of a text. */
  readonly layer: Layer | null;
  /** These four may be replaced whenever a string is passed in. Tokens are good only until then. */
  lexicon!: Lexicon;
  scorer!: Scorer;
  typicality!: Typicality | null;
  mask!: Masker;
  private analyzer!: Analyzer;
  private scoreAll!: (texts: Tokens[]) => Float64Array[];
  /** A text is asked about for its verdict, then its evidence, then its timeline, and is read and scored once. */
  private last?: { text: string; placed: PlacedTokens; examined?: Examined };

  /** A model fitted in a fold needs the lexicon that it was trained with. */
  constructor(
    readonly model: Model,
    private readonly trainingLexicon?: Lexicon,
  ) {
    this.method = findMethod(model.method);
    this.layer = layerOf(model.settings.unit);
    this.open();
  }

  /** Tokens for `attribute`, which are good until the next string is passed in. */
  tokenise(text: string): PlacedTokens {
    if (this.last?.text !== text) {
      const lexicon = this.lexiconWithRoom();
      const placed = this.layer
        ? { tokens: tokeniseAsWritten(lexicon, text), ...placeAsWritten(text) }
        : lexicon.tokeniseWithPlaces(text);
      this.last = { text, placed };
    }
    return this.last.placed;
  }

  attribute(text: string | Tokens, options?: GivenSettings<AttributionOptions>): Attribution {
    return this.judged(this.examine(text), resolveSettings(ATTRIBUTION, options));
  }

  /** As `attribute` for each, and faster. */
  attributeAll(texts: string[] | Tokens[], options?: GivenSettings<AttributionOptions>): Attribution[] {
    const lexicon = this.lexiconWithRoom();
    const all = texts.map((text) =>
      typeof text !== 'string'
        ? text
        : this.layer
          ? tokeniseAsWritten(lexicon, text)
          : lexicon.tokenise(text),
    );
    const [scores, settings] = [this.scoreAll(all), resolveSettings(ATTRIBUTION, options)];
    return all.map((tokens, i) => this.judged(this.examineScored(tokens, scores[i]), settings));
  }

  examine(text: string | Tokens): Examined {
    const tokens = typeof text === 'string' ? this.tokenise(text).tokens : text;
    const examine = (): Examined => this.examineScored(tokens, this.scorer.score(tokens));
    return tokens === this.last?.placed.tokens ? (this.last.examined ??= examine()) : examine();
  }

  private judged(examined: Examined, { closedSet, outsiderPrior }: AttributionOptions): Attribution {
    const { scores, logits, likeness, signals, register } = examined;
    const { authors, openSet } = this.model;
    const prior = closedSet ? 0 : outsiderPrior;
    const own = logits.subarray(0, likeness.words > 0 ? authors.length : 0);
    const order = range(own.length).sort((a, b) => own[b] - own[a]);
    const odds = signals && oddsOf(signals);
    const probabilities = odds ? temperedTo(odds.rivals, own) : openSet?.known ? untried(own) : softmax(own);
    const someoneElse = odds ? someoneElseOf(odds, prior) : openSet?.known || prior === 0 ? prior : null;
    return {
      ...judge(this.model, { likeness, signals, probability: probabilities[order[0]], someoneElse }),
      someoneElse,
      register: register && nameOfRegister(register),
      words: likeness.words,
      ranking: order.map((i) => ({ author: authors[i], probability: probabilities[i], score: scores[i] })),
    };
  }

  private examineScored(tokens: Tokens, scores: Float64Array): Examined {
    const { model } = this;
    const familiarity = familiarityOf(model.knownWords, this.analyzer.symbols(tokens));
    const { words, fresh } = familiarity;
    const logits = words > 0 ? toLogits(this.method, model.calibration, scores, words, fresh) : scores;
    const register = model.openSet && sampleRegister(this.lexicon, tokens);
    const likeness = likenessOf(model, this.typicality, {
      tokens: this.mask(tokens),
      logits,
      familiarity,
      register,
    });
    return {
      scores,
      logits,
      likeness,
      register,
      signals: words > 0 ? signalsOf(model, logits, likeness) : null,
    };
  }

  /** Why `first` scores above or below `second`. Null for a method whose score is not a sum over the text. */
  explain(text: string, first: string, second: string): Evidence | null {
    const [a, b] = [first, second].map((author) => this.indexOf(author));
    if (!this.scorer.explain) return null;
    const { tokens, starts, ends } = this.tokenise(text);
    const { scores } = this.examine(tokens);
    const weights = this.scorer.explain(tokens, a, b);
    const difference = scores[a] - scores[b];
    const [read, masked] = [this.mask(tokens), new Uint8Array(tokens.length)];
    if (read !== tokens) read.forEach((token, i) => (masked[i] = Number(token !== tokens[i])));
    const tellingWords = findTellingWords(this.lexicon, tokens, weights, masked);
    return {
      starts,
      ends,
      weights,
      masked,
      asTyped: this.lexicon.asTyped,
      rest: difference - sum(weights),
      difference,
      tellingWords,
    };
  }

  private open(): void {
    const { model } = this;
    const lexicon = (this.lexicon = this.trainingLexicon ?? openLexicon(model.lexicon!));
    this.mask = maskerOf(lexicon, model.unmasked);
    // Not the training's own, which is several times as large and would live as long as this does.
    const arena = model.stack ? new Arena() : undefined;
    const parts = model.parts.map(({ estimator: id, parameters }) => {
      const estimator = findEstimator(id);
      return { ...estimator.scorer(parameters, lexicon, arena), scale: estimator.scale };
    });
    const stack = model.stack && stackScorer(model.stack, parts, lexicon);
    this.scorer = maskScorer(stack ?? parts[0], this.mask);
    this.scoreAll = (texts) => stack?.scoreAll(texts.map(this.mask)) ?? texts.map(this.scorer.score);
    this.last = undefined;
    this.typicality = model.openSet?.profiles ? new Typicality(model.openSet.profiles, lexicon) : null;
    this.analyzer = analyzerOf(model.parts, lexicon);
  }

  private lexiconWithRoom(): Lexicon {
    if (!this.trainingLexicon && this.lexicon.load > MOST_LOAD) this.open();
    return this.lexicon;
  }

  private indexOf(author: string): number {
    const { authors } = this.model;
    const index = authors.findIndex((known) => known.normalize() === String(author).normalize());
    if (index >= 0) return index;
    throw new UserError('The model has no author “{{author}}”. It has: {{known}}.', {
      author,
      known: listNames(authors),
    });
  }
}

function untried(logits: Float64Array): Float64Array {
  const plain = softmax(logits);
  return plain.some((share) => Math.log(1 / share - 1) < UNTRIED_ODDS)
    ? temperedTo(UNTRIED_ODDS, logits)
    : plain;
}
