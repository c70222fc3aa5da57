import { UserError } from '../../../notice.ts';
import { cutPassages } from '../../corpus/passages.ts';
import type { TrainingSet } from '../../corpus/training-set.ts';
import { stageOf, type Run } from '../../numeric/run.ts';
import type { Scorer } from '../../selection/estimator.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import { PassageFeatures, type FeaturePlan } from '../resemblance/passage-features.ts';
import { vote, type Ensemble } from '../trees/ensemble.ts';
import type { Recipe } from '../trees/train-ensemble.ts';
import type { PassageSettings } from './tree-settings.ts';

/** Rows and features both grow with the authors, so the least table grows with their square. */
const MOST_AUTHORS = 2000;

export interface TreeModel {
  plan: FeaturePlan;
  passageWords: number;
  ensemble: Ensemble;
}

/** Stop words out, passages to features, features to trees. Only training loads the code that grows them. */
export async function trainTrees(
  set: TrainingSet,
  settings: PassageSettings,
  recipe: Recipe,
  run: Run,
): Promise<TreeModel> {
  if (set.authors.length > MOST_AUTHORS) {
    throw new UserError(
      'Trees take at most {{most}} authors, and there are {{authors}}. Choose another method.',
      { most: MOST_AUTHORS, authors: set.authors.length },
    );
  }
  const [{ planFeatures }, { passageTable }, { trainEnsemble }] = await Promise.all([
    import('../resemblance/plan-features.ts'),
    import('../resemblance/passage-table.ts'),
    import('../trees/train-ensemble.ts'),
  ]);
  const { passageWords } = settings;
  const plan = await planFeatures(set, settings);
  const table = passageTable(set, plan, passageWords, stageOf(run, 0, 0.5));
  return { plan, passageWords, ensemble: await trainEnsemble(table, recipe, stageOf(run, 0.5, 1)) };
}

/** A text's score is the mean vote of its passages. */
export function treeScorer({ plan, passageWords, ensemble }: TreeModel, lexicon: Lexicon): Scorer {
  const features = new PassageFeatures(plan, lexicon);
  const passagesOf = (tokens: Tokens): Tokens[] => cutPassages(lexicon, tokens, passageWords);
  return {
    score(tokens) {
      const passages = passagesOf(tokens);
      const shares = new Float64Array(ensemble.classes);
      for (const passage of passages) {
        const votes = vote(ensemble, features.of(passage));
        for (let author = 0; author < votes.length; author++)
          shares[author] += votes[author] / passages.length;
      }
      return shares;
    },

    /** Trees judge a passage as a whole, so its tokens weigh alike. */
    explain(tokens, first, second) {
      const passages = passagesOf(tokens);
      const weights = new Float64Array(tokens.length);
      let start = 0;
      for (const passage of passages) {
        const votes = vote(ensemble, features.of(passage));
        weights.fill(
          (votes[first] - votes[second]) / passages.length / passage.length,
          start,
          (start += passage.length),
        );
      }
      return weights;
    },
  };
}
