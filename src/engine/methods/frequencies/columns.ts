import { UserError } from '../../../notice.ts';
import { entriesOf } from '../../../options/word-list.ts';
import { textsByAuthor, type LabelledText, type TrainingSet } from '../../corpus/training-set.ts';
import { countMatrix, type CountMatrix } from '../../features/count-matrix.ts';
import { vectoriserOf, type Vectoriser } from '../../features/vectoriser.ts';
import { induceClasses, type WordClasses } from '../../features/word-classes.ts';
import { range, withRoom } from '../../numeric/arrays.ts';
import type { Run } from '../../numeric/run.ts';
import { DigestVocabulary, digestAll, type Digests } from '../../text/digests.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import { Witnesses } from '../../features/witnesses.ts';
import { TUNING } from '../../tuning.ts';
import { samplesOf } from './samples.ts';
import type { FrequencyCounting, FrequencySettings } from './settings.ts';

/** A reader forgets the n-grams that it has met once they are this many. */
const MOST_REMEMBERED = 500_000;

/** The columns of a frequency table, as a model keeps them. */
export interface Columns {
  counting: FrequencyCounting;
  classes: WordClasses | null;
  /** Of the features, first rank first. */
  names: Digests;
}

export interface Tabulated {
  samples: LabelledText[];
  /** A row for each sample. */
  counts: CountMatrix;
  /** The chosen columns of `counts`. */
  features: Int32Array;
  /** The authors with nothing to count. */
  absent: number[];
  /** What a model keeps of these features. */
  keep(features: Int32Array): Columns;
}

/** Cuts the samples, counts them, and chooses the features. */
export function tabulate(set: TrainingSet, settings: FrequencySettings, { seed }: Run): Tabulated {
  const { unit, n, lowerCase, dropPunctuation, dropDigits, dropSpaces } = settings;
  const counting = { unit, n, lowerCase, dropPunctuation, dropDigits, dropSpaces };
  const tokensOf = (texts: LabelledText[]): Tokens[] => texts.map(({ tokens }) => tokens);
  const classes =
    unit === 'classes'
      ? induceClasses(
          set.lexicon,
          textsByAuthor(set).map(tokensOf),
          TUNING.induction,
          seed,
          Witnesses.ofForms(set.texts, set.lexicon.forms.size),
        )
      : null;
  const { analyzer, ngrams, select } = vectoriserFor(set.lexicon, { counting, classes });
  const samples = samplesOf(set, settings);
  const counts = countMatrix(tokensOf(samples), analyzer, ngrams);
  const features = select(counts, settings);
  if (entriesOf(settings.wordList).length > 0 && !counts.rows.columns.some(isIn(features)))
    throw new UserError('No entry of the word list occurs in the training texts.');
  const present = new Set(samples.flatMap(({ author }, row) => (counts.totals[row] > 0 ? author : [])));
  return {
    samples,
    counts,
    features,
    absent: range(set.authors.length).filter((author) => !present.has(author)),
    keep: (kept) => ({
      counting,
      classes,
      names: digestAll(Array.from(kept, (feature) => counts.name(feature))),
    }),
  };
}

/** Finds a model's features in new texts. Each feature that it meets is spelled and digested once. */
export class ColumnReader {
  readonly width: number;
  private readonly known: DigestVocabulary;
  private vectoriser: Vectoriser;
  /** By feature: its column + 2, 1 if it has none, or 0 until it is met. */
  private met = new Int32Array(0);

  constructor(
    private readonly columns: Columns,
    private readonly lexicon: Lexicon,
  ) {
    this.known = new DigestVocabulary(columns.names);
    this.width = this.known.size;
    this.vectoriser = vectoriserFor(lexicon, columns);
  }

  /** The column of each word or n-gram of a text, or -1. */
  read(tokens: Tokens): Int32Array {
    if ((this.vectoriser.ngrams?.index.size ?? 0) > MOST_REMEMBERED)
      [this.vectoriser, this.met] = [vectoriserFor(this.lexicon, this.columns), new Int32Array(0)];
    const { analyzer, ngrams } = this.vectoriser;
    const symbols = analyzer.symbols(tokens);
    const features = ngrams?.index.addAll(symbols, ngrams.n) ?? symbols;
    for (let i = 0; i < features.length; i++) {
      const feature = features[i];
      if (feature >= this.met.length) this.met = withRoom(this.met, feature + 1);
      features[i] = (this.met[feature] ||= this.find(feature) + 2) - 2;
    }
    return features;
  }

  /** Each column's share of what `read` gave, in per cent. */
  percentages(read: Int32Array): Float64Array {
    const percentages = new Float64Array(this.width);
    for (let i = 0; i < read.length; i++) if (read[i] >= 0) percentages[read[i]] += 100 / read.length;
    return percentages;
  }

  /** From a weight for each item that `read` gave to one for each token. */
  spread(tokens: Tokens, weights: Float64Array): Float64Array {
    const places = this.vectoriser.places(tokens);
    const n = this.vectoriser.ngrams?.n ?? 1;
    const ofTokens = new Float64Array(tokens.length);
    weights.forEach((weight, first) => {
      for (let i = first; i < first + n; i++) ofTokens[places[i]] += weight / n;
    });
    return ofTokens;
  }

  private find(feature: number): number {
    const { analyzer, ngrams } = this.vectoriser;
    return this.known.find(analyzer.spell(ngrams?.index.symbols(feature) ?? [feature]));
  }
}

function vectoriserFor(lexicon: Lexicon, { counting, classes }: Omit<Columns, 'names'>): Vectoriser {
  const analysis = {
    ...counting,
    features: counting.unit,
    ngram: counting.n,
    styleOnly: false,
    joinHyphens: false,
  };
  return vectoriserOf(lexicon, analysis, { classes: classes ?? undefined });
}

function isIn(features: Int32Array): (feature: number) => boolean {
  const all = new Set(features);
  return (feature) => all.has(feature);
}
