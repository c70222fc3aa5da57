import { argmax, concatenate, countEach, range, spreadSample, sum } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';

const COMMON_WORDS = 400;
/** A text in a language has at least this share of the usual rate of its common words. */
const LEAST_RATE = 0.25;
/** Words that a short text may lack by chance. */
const SLACK = 1;
const WORDS_SAMPLED = 10_000;
const WRITERS_SAMPLED = 16;

/** A language is known by its commonest words, so any language works and none is named. */
interface LanguageProfile {
  common: Set<number>;
  /** The share of its running words that are common ones. */
  rate: number;
}

/** Sorts writers, each given as some texts, by language. */
export class Languages {
  /** The indices of the writers in each language. */
  readonly members: number[][] = [];
  private readonly languages: LanguageProfile[] = [];

  constructor(
    private readonly lexicon: Lexicon,
    writers: Tokens[][],
  ) {
    const samples = writers.map((texts) => this.sampleOf(texts));
    for (const writer of range(writers.length).sort((a, b) => samples[b].length - samples[a].length)) {
      const language = this.closest(samples[writer]) ?? this.members.push([]) - 1;
      const count = this.members[language].push(writer);
      // Each doubling of its writers makes a language's words less one writer's own.
      if (Number.isInteger(Math.log2(count)) && count <= WRITERS_SAMPLED)
        this.languages[language] = describe(concatenate(this.members[language].map((i) => samples[i])));
    }
    for (const members of this.members) members.sort((a, b) => a - b);
  }

  /** The index of the language that these texts are in, or null if it is none of them. */
  of(texts: Tokens[]): number | null {
    return this.closest(this.sampleOf(texts));
  }

  /** The language with the most writers wins, so a group of one odd writer attracts nothing. */
  private closest(words: Int32Array): number | null {
    const support = this.languages.map(({ common, rate }, language) => {
      const found = words.reduce((count, word) => count + Number(common.has(word)), 0);
      return found > 0 && found + SLACK >= LEAST_RATE * rate * words.length
        ? this.members[language].length
        : 0;
    });
    return support.some(Boolean) ? argmax(support) : null;
  }

  private sampleOf(texts: Tokens[]): Int32Array {
    const chosen = spreadSample(texts, WORDS_SAMPLED / 10);
    const each = Math.ceil(WORDS_SAMPLED / chosen.length);
    return concatenate(chosen.map((text) => this.lexicon.lowerCase.words(text.subarray(0, each))));
  }
}

function describe(words: Int32Array): LanguageProfile {
  const common = [...countEach(words)].sort((a, b) => b[1] - a[1]).slice(0, COMMON_WORDS);
  return {
    common: new Set(common.map(([word]) => word)),
    rate: sum(common.map(([, count]) => count)) / words.length,
  };
}
