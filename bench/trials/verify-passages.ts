import type { Document } from '../../src/engine/corpus/document.ts';
import { cutPassages } from '../../src/engine/corpus/passages.ts';
import { resolveSettings } from '../../src/options/settings.ts';
import { groupBy, spreadSample } from '../../src/engine/numeric/arrays.ts';
import { createRun } from '../../src/engine/numeric/run.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import type { Tokens } from '../../src/engine/text/tokens.ts';
import { examine } from '../../src/engine/verification/exercises.ts';
import { scoreOutcomes, type VerificationScores } from '../../src/engine/verification/metrics.ts';
import { verifierNamed } from '../../src/engine/verification/registry.ts';

const PASSAGES_AN_AUTHOR = 12;

/**
 * Scores every pair of passages from different works as a case would be scored. Each pair of authors is taken out
 * of the reference in turn, so neither the candidate nor the true writer is ever in it.
 */
export function scorePassages(corpus: Document[], words: number): VerificationScores {
  const lexicon = new Lexicon();
  const verifier = verifierNamed();
  const settings = resolveSettings(verifier.settings);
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
      const { examiner } = examine(lexicon, others, pairs, verifier, settings, createRun());
      const { log10Ratio } = examiner.calibrateWithout()!;
      return examiner.askedScores.map((scores, i) => ({
        same: pairs[i].same,
        log10Ratio: log10Ratio(scores),
      }));
    }),
  );
  return scoreOutcomes(outcomes);
}
