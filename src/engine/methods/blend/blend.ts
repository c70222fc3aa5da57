import { runJobs, scoresOf, type Job } from '../../attribution/jobs.ts';
import { planRehearsal, type Rehearsal } from '../../attribution/rehearsal.ts';
import { sizeLeadsOf } from '../../corpus/size-leads.ts';
import { textsByAuthor, type TrainingSet } from '../../corpus/training-set.ts';
import { notice } from '../../../notice.ts';
import { stageOf, type Run } from '../../numeric/run.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import { NEVER, type Method, type Scorer } from '../method.ts';
import { combine, learnMix, mixAt, type Mix, type PartsTrial } from './mix.ts';
import { partJobsTask } from './part-jobs.task.ts';
import { PARTS } from './parts.ts';

export interface Blend {
  /** What each of PARTS learned. */
  parts: unknown[];
  mix: Mix;
  /** Authors with no text. */
  absent: number[];
}

export const blend: Method<Blend, Record<string, never>> = {
  id: 'blend',
  name: notice('Blend'),
  summary: notice(
    'Word counts, a character model and an SVM, weighed for each length of text on unseen works.',
  ),
  scale: 'log-odds',
  settings: {},
  train: async (set, _, run) => (await rehearse(set, run)).parameters,
  rehearse: (set, _, run) => rehearse(set, run),
  scorer,
};

/** Trains every part on the whole set and on each fold, side by side, and mixes them by how the folds did. */
async function rehearse(set: TrainingSet, run: Run): Promise<Rehearsal & { parameters: Blend }> {
  const { folds, likeness } = planRehearsal(set, run.seed);
  const jobs = PARTS.flatMap(({ id: learner, settings, effort, shares }): Job[] => [
    { learner, settings, effort, training: set.texts },
    ...folds.map(({ training, passages }) => ({
      learner,
      settings,
      effort,
      training,
      passages: passages.filter(({ length }) => shares[length] > 0).map(({ tokens }) => tokens),
    })),
  ]);
  const outcomes = await runJobs(partJobsTask, set, jobs, stageOf(run, 0, 0.95));
  const byPart = PARTS.map(() => outcomes.splice(0, 1 + folds.length));

  const authors = set.authors.length;
  const tried = folds.flatMap(({ passages }, fold) => {
    const scored = PARTS.map(() => 0);
    return passages.map(({ author, work, words, length }): PartsTrial => {
      const scores = PARTS.map(({ shares }, part) =>
        shares[length] > 0 ? scoresOf(byPart[part][1 + fold], scored[part]++, authors) : null,
      );
      return { author, work, words, length, scores };
    });
  });
  const parameters = {
    parts: byPart.map(([whole]) => whole.parameters),
    mix: learnMix(tried, sizeLeadsOf(set)),
    absent: textsByAuthor(set).flatMap((texts, author) => (texts.length === 0 ? author : [])),
  };
  const trials = tried.map((trial) => ({
    ...trial,
    scores: blendScores(parameters, trial.words, (part) => trial.scores[part]),
  }));
  return { parameters, trials, likeness };
}

function scorer(model: Blend, lexicon: Lexicon): Scorer {
  const parts = PARTS.map(({ learner }, part) => learner.scorer(model.parts[part], lexicon));
  const wordsOf = (tokens: Tokens): number => Math.max(1, lexicon.countWords(tokens));
  return {
    score: (tokens) => blendScores(model, wordsOf(tokens), (part) => parts[part].score(tokens)),

    explain(tokens, first, second) {
      const { factors } = mixAt(model.mix, wordsOf(tokens));
      const weights = parts.map((part, i) => (factors[i] > 0 ? part.explain!(tokens, first, second) : null));
      return combine(weights, factors, new Float64Array(tokens.length));
    },
  };
}

function blendScores(
  { mix, absent }: Blend,
  words: number,
  scoresOfPart: (part: number) => Float64Array | null,
): Float64Array {
  const { factors, offsets } = mixAt(mix, words);
  const scores = combine(
    factors.map((factor, part) => (factor > 0 ? scoresOfPart(part) : null)),
    factors,
    offsets,
  );
  for (const author of absent) scores[author] = NEVER;
  return scores;
}
