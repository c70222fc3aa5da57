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
import { nameOfRegister, registerOf } from '../text/register.ts';
import type { PlacedTokens, Tokens } from '../text/tokens.ts';
import { toLogits } from './calibration.ts';
import { analyzerOf, familiarityOf } from './familiarity.ts';
import type { Attribution, Evidence, Model } from './model.ts';
import { standardMargin } from './open-set/margins.ts';
import { differsInRegister } from './open-set/registers.ts';
import { Typicality } from './open-set/typicality.ts';
import { stackScorer } from './stack-scorer.ts';
import { openLexicon } from './stored-lexicon.ts';
import { findTellingWords } from './telling-words.ts';
import { judge, type Checks } from './verdict.ts';

/** Past this `load`, some 200,000 distinct words, the words met in earlier texts are forgotten. */
export const MOST_LOAD = 2_000_000;

const NO_CHECKS = {
  probability: 0,
  ofCandidates: 0,
  margin: null,
  typicality: null,
  differsInRegister: false,
};

type Examined = Pick<Attribution, 'ranking' | 'register'> & { checks: Checks };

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
  private last?: { text: string; placed: PlacedTokens; scores?: Float64Array };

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

  /** The ranking, and all that the verdict rests on. */
  examine(text: string | Tokens): Examined {
    const tokens = typeof text === 'string' ? this.tokenise(text).tokens : text;
    return this.examineScored(tokens, this.scoresOf(tokens));
  }

  private judged({ ranking, register, checks }: Examined, { closedSet }: AttributionOptions): Attribution {
    return { ...judge(this.model, checks, closedSet), register, words: checks.familiarity.words, ranking };
  }

  private scoresOf(tokens: Tokens): Float64Array {
    return tokens === this.last?.placed.tokens
      ? (this.last.scores ??= this.scorer.score(tokens))
      : this.scorer.score(tokens);
  }

  private examineScored(tokens: Tokens, scores: Float64Array): Examined {
    const { authors, calibration, knownWords, openSet } = this.model;
    const familiarity = familiarityOf(knownWords, this.analyzer.symbols(tokens));
    const { words, fresh } = familiarity;
    if (words === 0) return { ranking: [], register: null, checks: { ...NO_CHECKS, familiarity } };

    const logits = toLogits(this.method, calibration, scores, words, fresh);
    const probabilities = softmax(logits.subarray(0, authors.length));
    const order = range(authors.length).sort((a, b) => logits[b] - logits[a]);
    const [leader] = order;
    const register = openSet && registerOf(this.lexicon, tokens);
    return {
      ranking: order.map((i) => ({ author: authors[i], probability: probabilities[i], score: scores[i] })),
      register: register && nameOfRegister(register),
      checks: {
        familiarity,
        probability: probabilities[leader],
        ofCandidates: logits.length > authors.length ? sum(softmax(logits).subarray(0, authors.length)) : 1,
        margin: openSet?.margins.length ? standardMargin(openSet.margins, logits, leader, fresh) : null,
        typicality: this.typicality?.of(this.mask(tokens), leader) ?? null,
        differsInRegister:
          register !== null &&
          differsInRegister(openSet!.registers.slice(0, authors.length), register, leader),
      },
    };
  }

  /** Why `first` scores above or below `second`. Null for a method whose score is not a sum over the text. */
  explain(text: string, first: string, second: string): Evidence | null {
    const [a, b] = [first, second].map((author) => this.indexOf(author));
    if (!this.scorer.explain) return null;
    const { tokens, starts, ends } = this.tokenise(text);
    const scores = this.scoresOf(tokens);
    const weights = this.scorer.explain(tokens, a, b);
    const difference = scores[a] - scores[b];
    const masked = Uint8Array.from(this.mask(tokens), (token, i) => Number(token !== tokens[i]));
    const read = weights.map((weight, i) => (masked[i] ? 0 : weight));
    const tellingWords = findTellingWords(this.lexicon, tokens, read);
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
    const arena = model.stack ? Arena.adopt() : undefined;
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
