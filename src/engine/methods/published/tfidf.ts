import { notice } from '../../../notice.ts';
import { RowCounter, rowCount, transpose, type SparseRows } from '../../numeric/sparse-rows.ts';
import { wordAnalyzer } from '../../text/analyzers.ts';
import { countByAuthor } from '../count-by-author.ts';
import type { Method } from '../method.ts';
import { weightsFromWords, weightsOfPlaces } from './token-weights.ts';

export interface AuthorVectors {
  /** A row for each lower-cased word, a column for each author. */
  counts: SparseRows;
  /** The count of each author's most frequent word; 0 for an author with no text. */
  topCounts: number[];
}

/** The cosine between vectors of (0.5 + 0.5 · f / max f) · log10(authors / authors who use the word). */
export const tfidf: Method<AuthorVectors, Record<string, never>> = {
  id: 'tfidf',
  name: notice('TF-IDF author vectors'),
  summary: notice('One vector of weighted words for each author, ranked by cosine.'),
  scale: 'similarity',
  effort: 0.2,
  settings: {},

  train(set) {
    const { rows: words, size } = countByAuthor(set, wordAnalyzer(set.lexicon));
    return {
      counts: transpose(words, size),
      topCounts: set.authors.map((_, author) =>
        largest(words.values.subarray(words.starts[author], words.starts[author + 1])),
      ),
    };
  },

  scorer(model, lexicon) {
    const { starts, columns } = model.counts;
    const idf = inverseFrequencies(model);
    const units = unitVectors(model, idf);
    const counter = new RowCounter();

    /** The text's unit vector over the corpus's words. */
    function vectorOf(text: Int32Array): { words: Int32Array; weights: Float64Array } {
      for (let i = 0; i < text.length; i++) {
        if (text[i] < idf.length && starts[text[i] + 1] > starts[text[i]]) counter.add(text[i]);
      }
      counter.endRow();
      const { columns: words, values: counts } = counter.finish();
      const top = largest(counts);
      const weights = new Float64Array(words.length);
      let squares = 0;
      for (let i = 0; i < words.length; i++)
        squares += (weights[i] = termFrequency(counts[i], top) * idf[words[i]]) ** 2;
      for (let i = 0; i < words.length; i++) weights[i] /= Math.sqrt(squares) || 1;
      return { words, weights };
    }

    return {
      score(tokens) {
        const { words, weights } = vectorOf(lexicon.lowerCase.words(tokens));
        const cosines = new Float64Array(model.topCounts.length);
        for (let i = 0; i < words.length; i++) {
          if (weights[i] === 0) continue;
          for (let entry = starts[words[i]]; entry < starts[words[i] + 1]; entry++)
            cosines[columns[entry]] += weights[i] * units[entry];
        }
        return cosines;
      },

      explain(tokens, first, second) {
        const text = lexicon.lowerCase.words(tokens);
        const { words, weights } = vectorOf(text);
        const unitOf = (word: number, author: number): number => {
          const place = columns.subarray(starts[word], starts[word + 1]).indexOf(author);
          return place < 0 ? 0 : units[starts[word] + place];
        };
        const leads = new Map(
          Array.from(words, (word, i) => [word, weights[i] * (unitOf(word, first) - unitOf(word, second))]),
        );
        return weightsFromWords(
          lexicon,
          tokens,
          weightsOfPlaces(text, (word) => leads.get(word) ?? 0),
        );
      },
    };
  },
};

export function termFrequency(count: number, topCount: number): number {
  return 0.5 + (0.5 * count) / topCount;
}

/** By word; 0 for one that no author uses. */
export function inverseFrequencies({ counts, topCounts }: AuthorVectors): Float64Array {
  const authors = topCounts.filter((count) => count > 0).length;
  return new Float64Array(rowCount(counts)).map((_, word) =>
    Math.log10(authors / (counts.starts[word + 1] - counts.starts[word] || authors) || 1),
  );
}

/** For each entry of the counts, its share of the author's vector at length 1. */
function unitVectors({ counts, topCounts }: AuthorVectors, idf: Float64Array): Float64Array {
  const { starts, columns, values } = counts;
  const weights = new Float64Array(values.length);
  const squares = new Float64Array(topCounts.length);
  for (let word = 0; word < idf.length; word++) {
    for (let entry = starts[word]; entry < starts[word + 1]; entry++) {
      weights[entry] = termFrequency(values[entry], topCounts[columns[entry]]) * idf[word];
      squares[columns[entry]] += weights[entry] ** 2;
    }
  }
  return weights.map((weight, entry) => weight / (Math.sqrt(squares[columns[entry]]) || 1));
}

function largest(counts: Float32Array): number {
  return counts.reduce((most, count) => Math.max(most, count), 0);
}
