import { passagesByAuthor } from '../../corpus/thinning.ts';
import type { TrainingSet } from '../../corpus/training-set.ts';
import { commonNgrams } from '../../features/common-ngrams.ts';
import { NgramIndex, ROOT } from '../../features/ngram-index.ts';
import { Tally } from '../../features/tally.ts';
import { withRoom } from '../../numeric/arrays.ts';
import type { Run } from '../../numeric/run.ts';
import type { Scorer } from '../../selection/estimator.ts';
import type { Analyzer } from '../../text/analyzers.ts';
import { Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import {
  MOST_TOKENS,
  mostColumnsFor,
  trainLinear,
  linearScorer,
  type Columns,
  type LinearModel,
} from './linear-model.ts';

export interface PlacedAnalyzer extends Pick<Analyzer, 'symbols'> {
  /** The token that each symbol belongs to. */
  places(tokens: Tokens): Int32Array;
}

/** A linear SVM on the n-grams of whatever an analyzer reads. Its columns are the ids of `grams`. */
export interface NgramSvm extends LinearModel {
  /** A stored NgramIndex. */
  grams: Int32Array;
  longest: number;
}

export interface NgramSvmSettings {
  longest: number;
  passageWords: number;
  fewestUses: number;
  idfPower: number;
  dispersionPower: number;
  cost: number;
}

export function trainNgramSvm(
  set: TrainingSet,
  analyzer: PlacedAnalyzer,
  settings: NgramSvmSettings,
  run: Run,
): NgramSvm {
  const { longest, passageWords, fewestUses, idfPower, dispersionPower, cost } = settings;
  const passages = passagesByAuthor(set, passageWords, MOST_TOKENS);
  const { index, uses } = commonNgrams(
    passages.flat(),
    analyzer,
    longest,
    fewestUses,
    mostColumnsFor(passages.length),
  );
  const columns = ngramColumns(index, longest, analyzer);
  const scaleOf = (idf: number, dispersion: number): number =>
    idf ** idfPower / dispersion ** dispersionPower;
  const model = trainLinear({ passagesByAuthor: passages, columns, uses, scaleOf, cost }, run);
  return { ...model, grams: index.toStored(), longest };
}

export function ngramScorer(model: NgramSvm, analyzer: PlacedAnalyzer, lexicon: Lexicon): Scorer {
  return linearScorer(model, ngramColumns(new NgramIndex(model.grams), model.longest, analyzer), lexicon);
}

function ngramColumns(index: NgramIndex, longest: number, analyzer: PlacedAnalyzer): Columns {
  const { suffixes, orders } = index;
  const tally = new Tally();
  const endsOf = (tokens: Tokens): Int32Array => index.walkKnown(analyzer.symbols(tokens), longest);
  let met = new Int32Array(0);

  function count(tokens: Tokens): Tally {
    const ends = endsOf(tokens);
    met = withRoom(met, longest * ends.length);
    let size = 0;
    for (let i = 0; i < ends.length; i++)
      for (let gram = ends[i]; gram !== ROOT; gram = suffixes[gram]) met[size++] = gram;
    return tally.clear().addAll(met.subarray(0, size), index.size);
  }

  return {
    size: index.size,
    count,
    share(tokens, weightOf) {
      const { counts } = count(tokens);
      const places = analyzer.places(tokens);
      const weights = new Float64Array(tokens.length);
      endsOf(tokens).forEach((last, end) => {
        for (let gram = last; gram !== ROOT; gram = suffixes[gram]) {
          const part = weightOf(gram, counts[gram]) / counts[gram] / orders[gram];
          for (let back = 0; back < orders[gram]; back++) weights[places[end - back]] += part;
        }
      });
      return weights;
    },
  };
}
