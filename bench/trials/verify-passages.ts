import type { Document } from '../../src/engine/corpus/document.ts';
import { cutPassages } from '../../src/engine/corpus/passages.ts';
import { groupBy, spreadSample } from '../../src/engine/numeric/arrays.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import type { Tokens } from '../../src/engine/text/tokens.ts';
import { NoveltyDetector } from '../../src/engine/verification/atypicality.ts';
import { sampleReference, meanLengths } from '../../src/engine/verification/labelled-pairs.ts';
import { scoreRatios, type VerificationScores } from '../../src/engine/verification/metrics.ts';
import { PairValidator } from '../../src/engine/verification/validation.ts';
import { weighPairs } from '../../src/engine/verification/weigh-pairs.ts';
import { resolveVerifySettings } from '../../src/options/verification.ts';

const PASSAGES_AN_AUTHOR = 12;

/**
 * Scores every pair of passages from different works as a case would be scored. Each pair of authors is taken out
 * of the reference in turn, so neither the candidate nor the true writer is ever in it.
 */
export function scorePassages(corpus: Document[], words: number): VerificationScores {
  const lexicon = new Lexicon();
  const settings = resolveVerifySettings({});
  const authors = [...groupBy(corpus, ({ author }) => author).values()].map((works) =>
    lexicon.tokeniseAll(works.map(({ text }) => text)),
  );
  const passagesOf = (author: number): { author: number; work: Tokens; side: Tokens[] }[] => {
    const passages = authors[author].flatMap((work) =>
      spreadSample(cutPassages(lexicon, work, words).slice(0, -1), PASSAGES_AN_AUTHOR).map((passage) => ({
        author,
        work,
        side: [passage],
      })),
    );
    return spreadSample(passages, PASSAGES_AN_AUTHOR);
  };

  const outcomes = authors.flatMap((_, first) =>
    [...authors.keys()].slice(first + 1).flatMap((second) => {
      const others = authors.filter((_, author) => author !== first && author !== second);
      const passages = [first, second].flatMap(passagesOf);
      const pairs = passages.flatMap((a) =>
        passages
          .filter((b) => a.work !== b.work)
          .map((b) => ({ known: a.side, questioned: b.side, same: a.author === b.author })),
      );
      const sample = sampleReference(lexicon, others, meanLengths(lexicon, pairs), settings.seed);
      const validator = new PairValidator(lexicon, sample, settings, createRun(), pairs);
      const detector = new NoveltyDetector(lexicon, sample.passages);
      const cases = pairs.map((pair) => ({ ...pair, works: pair.known }));
      return weighPairs(lexicon, validator, detector, cases).map(({ log10Ratio }, i) => ({
        same: pairs[i].same,
        log10Ratio,
      }));
    }),
  );
  return scoreRatios(outcomes);
}
