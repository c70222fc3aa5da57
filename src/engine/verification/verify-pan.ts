import { UserError, type Note } from '../../notice.ts';
import type { Refusal } from '../../options/verification-notes.ts';
import { FEWEST_WORDS, resolveVerifySettings, type VerifySettings } from '../../options/verification.ts';
import { prepare } from '../corpus/prepare.ts';
import { groupBy, quantile } from '../numeric/arrays.ts';
import { createRun, stageOf, type Run } from '../numeric/run.ts';
import { Lexicon } from '../text/lexicon.ts';
import { NoveltyDetector } from './atypicality.ts';
import { Languages } from './languages.ts';
import { allowForUnfitReference, probabilityAtEvenOdds } from './likelihood-ratio.ts';
import { scoreRatios, type VerificationScores } from './metrics.ts';
import { toTraining, type PanTraining, type ReadProblem } from './pan-training.ts';
import { VERIFIER_OF } from './registry.ts';
import { cutSharedLines } from './shared-lines.ts';
import { toSide, wordsIn } from './sides.ts';
import { PairValidator, type Validation } from './validation.ts';
import type { Pair } from './verifier.ts';
import type { VerifyOptions } from './verify-case.ts';

export interface PanProblem {
  id: string;
  /** Only a heading for the scores: a problem is matched to training problems by its words. */
  language: string;
  known: string[];
  questioned: string;
  /** From the truth file, if there is one. */
  same?: boolean;
}

export interface PanAnswer extends Pick<PanProblem, 'id' | 'language' | 'same'> {
  probability: number;
  log10Ratio: number;
  /** Why it is unanswered. */
  missing?: Note<Refusal>;
}

export interface PanResult {
  settings: VerifySettings;
  answers: PanAnswer[];
  /** Over the problems that have a truth; null if none has. */
  scores: VerificationScores | null;
  byLanguage: ({ language: string } & VerificationScores)[];
  /** How the training problems of each language in use fared, each held out in turn. */
  training: { language: string; validation: Validation }[];
}

/** Bounds the memory that a verifier needs. */
const PROBLEMS_AT_ONCE = 500;

/** Answers each test problem from the training problems in its language, and from nothing else. */
export async function verifyPan(
  { test, train, asTyped = false }: Record<'test' | 'train', PanProblem[]> & { asTyped?: boolean },
  options: VerifyOptions = {},
  host: Partial<Run> = {},
): Promise<PanResult> {
  const run = createRun(host);
  const settings = resolveVerifySettings({ ...options, seed: options.seed ?? run.seed });
  const { lexicon, read } = await prepareProblems([...train, ...test], asTyped, stageOf(run, 0, 0));
  const longEnough = ({ known, questioned }: ReadProblem): boolean =>
    Math.min(wordsIn(lexicon, known), wordsIn(lexicon, questioned)) >= FEWEST_WORDS;
  const solved = train
    .filter(({ same }) => same !== undefined)
    .map(read)
    .filter(longEnough);
  if (solved.length === 0)
    throw new UserError(
      'The training set has no problem with an answer in its truth.txt and texts of 50 words.',
    );

  const languages = new Languages(
    lexicon,
    solved.map(({ texts }) => texts),
  );
  const problems = test.map(read);
  const scorable = problems.filter(
    ({ known, questioned }) => wordsIn(lexicon, known) > 0 && wordsIn(lexicon, questioned) >= FEWEST_WORDS,
  );
  const ratios = new Map<ReadProblem, number>();
  const training: PanResult['training'] = [];
  [...groupBy(scorable, ({ texts }) => languages.of(texts))].forEach(([language, asked], i, all) => {
    if (language === null) return;
    const members = languages.members[language].map((member) => solved[member]);
    const sample = toTraining(lexicon, members);
    const stage = stageOf(run, i / all.length, (i + 0.8) / all.length);
    const validator = new PairValidator(lexicon, sample, settings, stage);
    const adjust = VERIFIER_OF[settings.method].isPublished
      ? undefined
      : allowancesOf(lexicon, sample, members);
    answer(validator, sample, asked, ratios, adjust);
    const validation = validator.validate();
    if (validation) training.push({ language: members[0].language, validation });
  });

  const long = new Set<ReadProblem>(scorable);
  const answers = problems.map((problem): PanAnswer => {
    const { id, language, same } = problem;
    const log10Ratio = ratios.get(problem) ?? 0;
    const missing: Note<Refusal> = { kind: long.has(problem) ? 'few-problems' : 'short-problem' };
    const probability = probabilityAtEvenOdds(log10Ratio);
    return { id, language, same, log10Ratio, probability, ...(!ratios.has(problem) && { missing }) };
  });
  const judged = answers.filter((one): one is PanAnswer & { same: boolean } => one.same !== undefined);
  return {
    settings,
    answers,
    scores: judged.length > 0 ? scoreRatios(judged) : null,
    byLanguage: [...groupBy(judged, ({ language }) => language)].map(([language, outcomes]) => ({
      language,
      ...scoreRatios(outcomes),
    })),
    training,
  };
}

/** PAN's answers.txt. Three decimals would turn a slight lean into 0.5, which means no answer. */
export function toAnswersFile(answers: PanAnswer[], asJsonLines = false): string {
  const lineOf = (id: string, value: string): string =>
    asJsonLines ? `{"id": ${JSON.stringify(id)}, "value": ${value}}` : `${id} ${value}`;
  return answers
    .map(({ id, probability }) => `${lineOf(id, probability.toFixed(12).replace(/\.?0+$/, ''))}\n`)
    .join('');
}

type Adjust = (logRatio: number, problem: Pair) => number;

/**
 * Holds a ratio back as far as its problem falls outside the training set, in kind or in length. A case is
 * calibrated at its own lengths, but a set only at the usual ones of its training problems, and standardised
 * scores spread with the root of each side's length.
 */
function allowancesOf(lexicon: Lexicon, { passages }: PanTraining, solved: Pair[]): Adjust {
  const detector = new NoveltyDetector(lexicon, passages);
  const [known, questioned] = (['known', 'questioned'] as const).map((side) => {
    const usual = quantile(
      solved.map((problem) => wordsIn(lexicon, problem[side])),
      0.5,
    );
    return (problem: Pair): number => Math.sqrt(Math.min(1, usual / wordsIn(lexicon, problem[side])));
  });
  return (logRatio, problem) =>
    allowForUnfitReference(logRatio * known(problem) * questioned(problem), detector.measure(problem));
}

/** A problem that has texts of the training set is answered without them, their authors and their problems. */
function answer(
  validator: PairValidator,
  training: PanTraining,
  problems: ReadProblem[],
  ratios: Map<ReadProblem, number>,
  adjust: Adjust = (logRatio) => logRatio,
): void {
  const cases = problems.map((problem) => ({ problem, authors: training.authorsToAvoid(problem.texts) }));
  for (const alike of groupBy(cases, ({ authors }) => authors.join()).values()) {
    const authors = new Set(alike[0].authors);
    const [cohort, calibrated] = [validator.cohortWithout(authors), validator.calibrateWithout(authors)];
    if (!cohort || !calibrated) continue;
    for (let first = 0; first < alike.length; first += PROBLEMS_AT_ONCE) {
      const batch = alike.slice(first, first + PROBLEMS_AT_ONCE).map(({ problem }) => problem);
      validator.comparer
        .score(cohort, batch)
        .forEach((scores, i) =>
          ratios.set(batch[i], calibrated.toLog10(adjust(calibrated.logRatio(scores), batch[i]))),
        );
    }
  }
}

/** Tokenises each distinct text once, as PAN's sets use one in many problems. */
async function prepareProblems(
  problems: PanProblem[],
  asTyped: boolean,
  run: Run,
): Promise<{ lexicon: Lexicon; read(problem: PanProblem): ReadProblem }> {
  const distinct = new Set(problems.flatMap(({ known, questioned }) => [...known, questioned]));
  const unlabelled = [...distinct].map((text) => ({ name: '', author: null, work: '', text }));
  const { lexicon, documents } = await prepare({ documents: unlabelled, asTyped }, run);
  const tokensOf = new Map(documents.map(({ text, tokens }) => [text, tokens]));
  return {
    lexicon,
    read(problem) {
      const texts = [...problem.known, problem.questioned].map((text) => tokensOf.get(text)!);
      const sides = cutSharedLines(lexicon, texts.slice(0, -1), texts.slice(-1));
      const [known, questioned] = sides.map((side) => toSide(lexicon, side));
      return { ...problem, texts, known, questioned };
    },
  };
}
