import { notice, type Notice } from '../../notice.ts';
import { mean, median, sum } from '../numeric/arrays.ts';
import { stageOf, type Run } from '../numeric/run.ts';
import { additionsOf } from './additions.ts';
import { accuracyByLength, probesByLength } from './curves.ts';
import type { Evaluation, Trial } from './evaluation.ts';
import { prepareMaterial, type Corpora } from './material.ts';
import { toDesign, type Request } from './request.ts';
import { Study, type Attempt } from './study.ts';

/** The share of the progress that reading the texts takes. */
const READING = 0.05;

/** Tries methods on texts that they have not seen. `onPartial` gets what is ready, and the name of what comes next. */
export async function evaluate(
  corpora: Corpora,
  request: Request,
  host: Run,
  onPartial?: (evaluation: Evaluation, next: Notice) => void,
): Promise<Evaluation> {
  const design = toDesign(request, corpora.test !== undefined);
  const run = { ...host, seed: design.seed };
  const study = new Study(await prepareMaterial(corpora, design, stageOf(run, 0, READING)), design);

  const additions = additionsOf(study);
  const costs = [1, ...additions.map(({ cost }) => cost)];
  const doneBefore = (stage: number): number =>
    READING + ((1 - READING) * sum(costs.slice(0, stage))) / sum(costs);
  const runOf = (stage: number): Run => stageOf(run, doneBefore(stage), doneBefore(stage + 1));

  const probes = design.extras.includes('lengths') ? probesByLength(study) : null;
  const first = await study.attempt(design.contenders[0], runOf(0), (fold) => ({
    probes: probes?.[fold].map(({ tokens }) => tokens),
  }));
  let evaluation = describeFirst(study, first);
  if (probes) evaluation.byLength = accuracyByLength(study, probes, first.answers);
  for (const [i, addition] of additions.entries()) {
    onPartial?.(evaluation, addition.name);
    evaluation = { ...evaluation, ...(await addition.make(first, runOf(i + 1))) };
  }
  return evaluation;
}

function describeFirst(study: Study, { outcome, predicted }: Attempt): Evaluation {
  const { design, material, plan, scored } = study;
  const { lexicon } = material.set;
  const right = scored.map(({ author }, i) => author === predicted[i]);
  const overlap = overlapOf(study, right);
  return {
    ...outcome,
    authors: material.authors,
    design,
    folds: plan.folds.length,
    works: new Set(scored.map(({ work }) => work)).size,
    medianWords: median(scored.map(({ tokens }) => lexicon.countWords(tokens))),
    chance: 1 / material.set.authors.length,
    majority: Math.max(...outcome.perAuthor.map(({ texts }) => texts)) / scored.length,
    notices: [...material.notices, ...plan.notices, ...(overlap ? [describeOverlap(overlap)] : [])],
    names: material.documents.map(({ name }) => name),
    trials: trialsOf(study, predicted),
    overlap,
  };
}

function overlapOf({ material: { overlap }, scored }: Study, right: boolean[]): Evaluation['overlap'] {
  if (overlap.size === 0) return undefined;
  const others = right.filter((_, i) => !overlap.has(scored[i].document));
  return { documents: overlap.size, accuracyWithout: others.length > 0 ? mean(others.map(Number)) : null };
}

function describeOverlap({ documents, accuracyWithout }: NonNullable<Evaluation['overlap']>): Notice {
  if (accuracyWithout === null)
    return notice(
      'Every test document is also in the corpus. Where an author had other texts, exact copies were left out of training; elsewhere the result says nothing about new texts.',
    );
  return notice(
    'Test documents that are also in the corpus, wholly or in part: {{documents}}. Exact copies were left out of training where the author had other texts. On the other test documents the accuracy is {{percent}}%.',
    { documents, percent: Math.round(1000 * accuracyWithout) / 10 },
  );
}

function trialsOf({ plan, material }: Study, predicted: number[]): Trial[] {
  let trial = 0;
  return plan.folds.flatMap(({ scored }, fold) =>
    scored.map(({ document, tokens, author }) => ({
      document,
      start: (tokens.byteOffset - material.documents[document].tokens.byteOffset) / tokens.BYTES_PER_ELEMENT,
      length: tokens.length,
      fold,
      author,
      predicted: predicted[trial++],
    })),
  );
}
