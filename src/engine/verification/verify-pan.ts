import { resolveSettings, type Settings } from '../../options/settings.ts';
import { UserError, notice, type Notice } from '../../notice.ts';
import { groupBy } from '../numeric/arrays.ts';
import { stageOf, type Run } from '../numeric/run.ts';
import { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { Languages } from './languages.ts';
import { probabilityAtEvenOdds } from './likelihood-ratio.ts';
import { scoreOutcomes, type VerificationScores } from './metrics.ts';
import { toTraining, type PanTraining, type ReadProblem } from './pan-training.ts';
import { verifierNamed } from './registry.ts';
import { FEWEST_WORDS, toSide, wordsIn } from './sides.ts';
import { Examiner, type Validation } from './validation.ts';
import type { VerifierChoice } from './verify-case.ts';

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
  missing?: Notice;
}

export interface PanResult {
  method: { id: string; name: Notice };
  settings: Settings;
  seed: number;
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
export function verifyPan(
  test: PanProblem[],
  train: PanProblem[],
  choice: VerifierChoice,
  run: Run,
): PanResult {
  const verifier = verifierNamed(choice.method);
  const settings = resolveSettings(verifier.settings, choice.settings);
  const lexicon = new Lexicon();
  const read = readerOf(lexicon);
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
    const material = toTraining(lexicon, members);
    const stage = stageOf(run, i / all.length, (i + 0.8) / all.length);
    const examiner = new Examiner(verifier, settings, lexicon, material.reference, material.rounds, stage);
    answer(examiner, material, asked, ratios);
    const validation = examiner.validate();
    if (validation) training.push({ language: members[0].language, validation });
  });

  const long = new Set<ReadProblem>(scorable);
  const answers = problems.map((problem): PanAnswer => {
    const { id, language, same } = problem;
    const log10Ratio = ratios.get(problem) ?? 0;
    const missing = long.has(problem)
      ? notice('The training set has too few problems in its language.')
      : notice('It needs a known text, and a questioned text of at least 50 words.');
    const probability = probabilityAtEvenOdds(log10Ratio);
    return { id, language, same, log10Ratio, probability, ...(!ratios.has(problem) && { missing }) };
  });
  const judged = answers.filter((one): one is PanAnswer & { same: boolean } => one.same !== undefined);
  return {
    method: { id: verifier.id, name: verifier.name },
    settings,
    seed: run.seed,
    answers,
    scores: judged.length > 0 ? scoreOutcomes(judged) : null,
    byLanguage: [...groupBy(judged, ({ language }) => language)].map(([language, outcomes]) => ({
      language,
      ...scoreOutcomes(outcomes),
    })),
    training,
  };
}

/** PAN's answers.txt. Three decimals would turn a slight lean into 0.5, which means no answer. */
export function toAnswersFile(answers: PanAnswer[]): string {
  return answers
    .map(({ id, probability }) => `${id} ${probability.toFixed(12).replace(/\.?0+$/, '')}\n`)
    .join('');
}

/** A problem that has texts of the training set is answered without them, their authors and their problems. */
function answer(
  examiner: Examiner,
  training: PanTraining,
  problems: ReadProblem[],
  ratios: Map<ReadProblem, number>,
): void {
  const cases = problems.map((problem) => ({ problem, authors: training.authorsToAvoid(problem.texts) }));
  for (const alike of groupBy(cases, ({ authors }) => authors.join()).values()) {
    const authors = new Set(alike[0].authors);
    const [cohort, calibrated] = [examiner.cohortWithout(authors), examiner.calibrateWithout(authors)];
    if (!cohort || !calibrated) continue;
    for (let first = 0; first < alike.length; first += PROBLEMS_AT_ONCE) {
      const batch = alike.slice(first, first + PROBLEMS_AT_ONCE).map(({ problem }) => problem);
      examiner.comparer
        .score(cohort, batch)
        .forEach((scores, i) => ratios.set(batch[i], calibrated.log10Ratio(scores)));
    }
  }
}

function readerOf(lexicon: Lexicon): (problem: PanProblem) => ReadProblem & { language: string } {
  const tokenised = new Map<string, Tokens>();
  const tokenise = (text: string): Tokens => {
    if (!tokenised.has(text)) tokenised.set(text, lexicon.tokenise(text));
    return tokenised.get(text)!;
  };
  return ({ id, language, same, known, questioned }) => {
    const texts = [...known, questioned].map(tokenise);
    const [knownSide, questionedSide] = [texts.slice(0, -1), texts.slice(-1)].map((side) =>
      toSide(lexicon, side),
    );
    return { id, language, same, texts, known: knownSide, questioned: questionedSide };
  };
}
