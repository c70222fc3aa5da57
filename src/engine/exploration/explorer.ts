import { DEFAULT_SEED } from '../../options/common.ts';
import { PREPROCESSING, WORDING, type Preprocessing, type Wording } from '../../options/exploration.ts';
import { ANALYSIS, type AnalyzerSettings } from '../../options/features.ts';
import { pickSettings } from '../../options/settings.ts';
import { toCorpus, type CorpusInput, type Document } from '../corpus/document.ts';
import { inLayer, layerOf } from '../corpus/layers.ts';
import { findFunctionWords } from '../features/masking.ts';
import { vectoriserOf, type Vectoriser } from '../features/vectoriser.ts';
import { induceClasses } from '../features/word-classes.ts';
import { createRun, type Run } from '../numeric/run.ts';
import { CODE_POINTS, codePointsOf, reading } from '../text/analyzers.ts';
import { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { TUNING } from '../tuning.ts';
import { dropLines } from './drop-lines.ts';
import { inEffect, readAsWritten, readDocuments, type Reading } from './reading.ts';

/** A kind of work, and how many of its latest results are kept. */
export interface Stage {
  keeps: number;
}

/** Explore's one idea of a word. Its ids are forms of `cleaner.lexicon`. */
export interface Words extends Reading, Vectoriser<number | string> {
  /** Kept once they are read. */
  of(document: number): Int32Array;
}

const READING: Stage = { keeps: 2 };
const MASKING: Stage = { keeps: 2 };
const CLASSES: Stage = { keeps: 1 };
const WORDS: Stage = { keeps: 1 };

/** A corpus with what has lately been worked out from it. Pass one to several views, and they count only once. */
export class Explorer {
  readonly documents: readonly Document[];
  readonly asTyped: boolean;
  /** That of the view under way. */
  run: Run = createRun();
  private readonly results = new Map<Stage, Map<string, unknown>>();

  constructor(corpus: CorpusInput) {
    this.documents = toCorpus(corpus).documents;
    this.asTyped = toCorpus(corpus).asTyped ?? false;
  }

  /** What `make` gave for these settings, if that was lately. */
  async remember<Value>(stage: Stage, settings: unknown, make: () => Value | Promise<Value>): Promise<Value> {
    if (!this.results.has(stage)) this.results.set(stage, new Map());
    const results = this.results.get(stage)!;
    const key = JSON.stringify(settings);
    const value = results.has(key) ? (results.get(key) as Value) : await make();
    results.delete(key);
    results.set(key, value);
    if (results.size > stage.keeps) results.delete(results.keys().next().value!);
    return value;
  }

  read(settings: Preprocessing): Promise<Reading> {
    return this.remember(READING, pickSettings(PREPROCESSING, settings), () =>
      readDocuments(this, settings, this.run),
    );
  }

  words(settings: Wording): Promise<Words> {
    return this.remember(WORDS, pickSettings(WORDING, settings), async () => {
      const vectoriser = await this.vectoriser({
        ...settings,
        features: 'words',
        ngram: 1,
        dropSpaces: false,
      });
      const kept: Int32Array[] = [];
      const of = (document: number): Int32Array => (kept[document] ??= vectoriser.analyzer.symbols(document));
      return { ...(await this.read(settings)), ...vectoriser, of };
    });
  }

  /** It reads a document by its index, or any other text. */
  async vectoriser(settings: Preprocessing & AnalyzerSettings): Promise<Vectoriser<number | string>> {
    const analysis = pickSettings(ANALYSIS, inEffect(settings));
    if (settings.asIs && analysis.features === 'characters') {
      const literal = (text: number | string): Int32Array =>
        codePointsOf((typeof text === 'string' ? text : this.documents[text].text).trim());
      return { ...vectoriserOf(new Lexicon(), analysis), analyzer: reading(literal, CODE_POINTS) };
    }
    const layer = layerOf(analysis.features);
    const { lexicon, texts, tokenise } = await (layer
      ? this.remember(READING, layer, () => readAsWritten(inLayer(layer, this.documents)))
      : this.read(settings));
    const functionWords = analysis.styleOnly
      ? await this.remember(MASKING, [layer, settings.dropLines], () => findFunctionWords(lexicon, texts))
      : undefined;
    // Each document is a group, so that the classes do not depend on the labels.
    const classes =
      analysis.features === 'classes'
        ? await this.remember(CLASSES, pickSettings(PREPROCESSING, settings), () =>
            induceClasses(
              lexicon,
              texts.map((tokens) => [tokens]),
              TUNING.induction,
              DEFAULT_SEED,
            ),
          )
        : undefined;
    const vectoriser = vectoriserOf(lexicon, analysis, { functionWords, classes, tokenise });
    const tokensOf = (text: number | string): Tokens =>
      typeof text === 'string' ? tokenise(dropLines(text, settings.dropLines)) : texts[text];
    return { ...vectoriser, analyzer: reading(tokensOf, vectoriser.analyzer) };
  }
}
