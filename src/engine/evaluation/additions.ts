import { notice, type Notice } from '../../notice.ts';
import { stageOf, type Run } from '../numeric/run.ts';
import { describeAuthorVectors } from './author-vectors.ts';
import { learningCurve } from './curves.ts';
import { summariseDataset } from './dataset-summary.ts';
import type { Evaluation } from './evaluation.ts';
import { isAlwaysCalibrated } from './fold.task.ts';
import { pairedTests } from '../selection/paired-test.ts';
import { reliabilityOf } from '../attribution/reliability.ts';
import { withSetting, type Contender, type Design } from './request.ts';
import { Study, type Attempt } from './study.ts';

/** A part of an evaluation that needs more training. `cost` is in runs of one method over all the folds. */
export interface Addition {
  name: Notice;
  cost: number;
  make(first: Attempt, run: Run): Promise<Partial<Evaluation>>;
}

/** What the design asks for beyond its first method, in the order in which it is shown. */
export function additionsOf(study: Study): Addition[] {
  const { contenders, extras, preset, split, sweep } = study.design;
  const { set, unknown } = study.material;
  return [
    preset === 'fusion' && {
      name: notice('Table 4. Dataset summary'),
      cost: 0,
      make: async () => summariseDataset(study),
    },
    preset === 'tfidf' && {
      name: notice('Each author’s top words by TF-IDF'),
      cost: 0.3,
      make: (_: Attempt, run: Run) => describeAuthorVectors(set, unknown, run),
    },
    contenders.length > 1 && comparison(study),
    sweep !== null && sweepOver(study, sweep),
    extras.includes('random') && split !== 'random' && randomSplit(study),
    extras.includes('reliability') && reliability(study),
    extras.includes('learning') && {
      name: notice('Learning curve'),
      cost: 2,
      make: async ({ outcome }: Attempt, run: Run) => ({
        learningCurve: await learningCurve(study, outcome, run),
      }),
    },
  ].filter((addition) => addition !== false);
}

function comparison(study: Study): Addition {
  const rivals = study.design.contenders.slice(1);
  return {
    name: notice('Methods on the same folds'),
    cost: rivals.length,
    async make(first, run) {
      const attempts = await attemptEach(study, rivals, run);
      const differences = pairedTests(
        study.plan.truth,
        first.predicted,
        attempts.map(({ predicted }) => predicted),
        run.seed,
      );
      return { compared: attempts.map(({ outcome }, i) => ({ ...outcome, difference: differences[i] })) };
    },
  };
}

function sweepOver(study: Study, { setting, values }: NonNullable<Design['sweep']>): Addition {
  const variants = values.map((value) => withSetting(study.design.contenders[0], setting, value));
  return {
    name: notice('Sweep over one setting'),
    cost: values.length,
    async make(_, run) {
      const attempts = await attemptEach(study, variants, run);
      return { sweep: attempts.map(({ outcome }, i) => ({ ...outcome, value: values[i] })) };
    },
  };
}

function randomSplit({ material, design }: Study): Addition {
  return {
    name: notice('Random split of passages'),
    cost: 1,
    async make(_, run) {
      const study = new Study(material, { ...design, split: 'random' });
      return { randomSplit: (await study.attempt(design.contenders[0], run)).outcome };
    },
  };
}

/** Each fold calibrates on its own training works. It comes apart, so that no other result waits for it. */
function reliability(study: Study): Addition {
  const [contender] = study.design.contenders;
  const isDone = isAlwaysCalibrated(contender);
  return {
    name: notice('Reliability of the probabilities'),
    cost: isDone ? 0 : 3,
    async make(first, run) {
      const { answers, predicted } = isDone
        ? first
        : await study.attempt(contender, run, () => ({ calibrated: true }));
      const claims = answers.flatMap((fold) => fold.claims);
      const right = study.scored.map(({ author }, i) => author === predicted[i]);
      return { reliability: reliabilityOf(claims, right) };
    },
  };
}

async function attemptEach(study: Study, contenders: Contender[], run: Run): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for (const [i, contender] of contenders.entries())
    attempts.push(
      await study.attempt(contender, stageOf(run, i / contenders.length, (i + 1) / contenders.length)),
    );
  return attempts;
}
