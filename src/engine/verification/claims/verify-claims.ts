import { notice, type Notice } from '../../../notice.ts';
import { READ_AS_TYPED } from '../../../options/common.ts';
import { CLASS_NEEDS, UNLIKE } from '../../../options/verification-class.ts';
import { toCorpus } from '../../corpus/document.ts';
import { candidateAsOtherFindings } from '../../corpus/namesakes.ts';
import { Habits, type Habit } from '../../likeness/habits.ts';
import { FEWEST_IN_A_STRATUM } from '../../likeness/square.ts';
import { mean, range, spreadSample } from '../../numeric/arrays.ts';
import { createRun, stageOf, type Run } from '../../numeric/run.ts';
import { scoreRatios } from '../metrics.ts';
import { capped } from '../likelihood-ratio.ts';
import { prepareClass, type Claim, type ClassInput } from './prepare-class.ts';
import { closestOther, logRatioOf, scoreClass, type Scored, type ScoredClass } from './score-class.ts';

export interface ClaimAnswer extends Pick<
  Claim,
  'name' | 'author' | 'words' | 'earlierWords' | 'missing' | 'copies'
> {
  /** For the author that it is filed under, against someone like the rest of the class. Null if it is `missing`. */
  log10LikelihoodRatio: number | null;
  /** Another student, if the text is much more like their earlier work. */
  closest: string | null;
  /** The rates are those of the earlier work, and of this text. */
  habits: Habit[];
}

/** How the method fares on this class, when each earlier work is taken as new and filed under each student in turn. */
export interface ClassErrors {
  essays: number;
  /** How many were unlike the rest of their own writer's work. */
  ownUnlike: number;
  /** The share that were unlike the work of a student who did not write them. */
  swappedUnlike: number;
  auc: number;
}

export interface ClassCheck {
  /** One for each new text, in the order given. */
  answers: ClaimAnswer[];
  /** Of those with enough earlier work. */
  students: number;
  /** Null unless several students have two earlier works. */
  errors: ClassErrors | null;
  notes: Notice[];
}

/** The ratios were fitted on a few thousand texts of a few genres, and cannot speak for a rarer case than this. */
const MOST_RATIO = 200;
const MOST_SWAPS_A_TEXT = 50;
/** New texts that score under this share of what the swaps do are unlike the earlier work as a body. */
const WEAK_SHARE = 0.5;

/** Weighs each new text of a class against its claimant's earlier work. The other students are the reference. */
export async function verifyClaims(input: ClassInput, given?: Partial<Run>): Promise<ClassCheck> {
  const run = createRun(given);
  const prepared = await prepareClass(input, stageOf(run, 0, 0.1));
  const { students, claims, lexicon } = prepared;
  const canScore = students.length >= CLASS_NEEDS.students && claims.some(({ isComparable }) => isComparable);
  const scored = canScore ? scoreClass(prepared, stageOf(run, 0.1, 0.9)) : undefined;
  const newTexts = [...(scored?.claims.values() ?? [])].map(({ text }) => text);
  const habitsOf =
    scored &&
    new Habits(scored.likeness).differing(
      newTexts.length >= FEWEST_IN_A_STRATUM ? [scored.earlier.flat(), newTexts] : undefined,
    );
  const answers = claims.map(
    ({ name, author, words, earlierWords, missing, copies, student }, i): ClaimAnswer => {
      const own = scored?.claims.get(i);
      const isWeighed = own && !missing;
      const closest = own && students[closestOther(own.scores, student)];
      run.progress(0.9 + (0.1 * i) / claims.length);
      return {
        name,
        author,
        log10LikelihoodRatio: isWeighed ? log10RatioOf(own, student) : null,
        closest: closest && !closest.isOtherWriter ? closest.name : null,
        words,
        earlierWords,
        missing,
        copies,
        habits: isWeighed ? habitsOf!([scored!.earlier[student], [own.text]]) : [],
      };
    },
  );
  return {
    answers,
    students: students.length,
    errors: scored ? errorsOf(scored.swaps) : null,
    notes: [
      ...candidateAsOtherFindings(toCorpus(input.known).documents).map((finding) => finding.notice),
      ...(scored ? notesOn(scored) : []),
      ...(lexicon.asTyped ? [READ_AS_TYPED] : []),
    ],
  };
}

function log10RatioOf(scored: Scored, student: number): number {
  return capped(logRatioOf(scored, student), MOST_RATIO) / Math.LN10;
}

function errorsOf(swaps: Scored[]): ClassErrors | null {
  const own = swaps.map((swap) => log10RatioOf(swap, swap.student));
  const swapped = swaps.flatMap((swap) => {
    const others = range(swap.scores.length).filter(
      (i) => i !== swap.student && !Number.isNaN(swap.scores[i]),
    );
    return spreadSample(others, MOST_SWAPS_A_TEXT).map((student) => log10RatioOf(swap, student));
  });
  if (swapped.length === 0) return null;
  const outcomes = [own, swapped].flatMap((ratios) =>
    ratios.map((log10Ratio) => ({ same: ratios === own, log10Ratio })),
  );
  return {
    essays: own.length,
    ownUnlike: own.filter((ratio) => ratio <= UNLIKE).length,
    swappedUnlike: mean(swapped.map((ratio) => Number(ratio <= UNLIKE))),
    auc: scoreRatios(outcomes).auc!,
  };
}

function notesOn({ claims, strengths }: ScoredClass): Notice[] {
  if (claims.size < FEWEST_IN_A_STRATUM)
    return [
      notice('With so few new texts, their assignment cannot be taken out. Add the classmates’ new texts.'),
    ];
  return strengths.claims < WEAK_SHARE * (strengths.swaps ?? -Infinity)
    ? [
        notice(
          'The new texts as a whole are little like their claimants’ earlier work, as happens with a new genre or much guidance. All ratios are held nearer to 1.',
        ),
      ]
    : [];
}
