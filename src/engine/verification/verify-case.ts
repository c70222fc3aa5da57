import { UserError, type Note } from '../../notice.ts';
import type { GivenSettings } from '../../options/settings.ts';
import type { CaseRemark, Refusal } from '../../options/verification-notes.ts';
import { resolveVerifySettings, type VerifySettings } from '../../options/verification.ts';
import type { Document } from '../corpus/document.ts';
import { cutPassages } from '../corpus/passages.ts';
import { groupBy, mean } from '../numeric/arrays.ts';
import { createRun, stageOf, type Run } from '../numeric/run.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { NoveltyDetector } from './atypicality.ts';
import { meanLengths, sampleReference, type Lengths } from './labelled-pairs.ts';
import { probabilityAtEvenOdds } from './likelihood-ratio.ts';
import { prepareCase, type Case, type PreparedCase } from './prepare-case.ts';
import { toSide, wordsIn } from './sides.ts';
import { trigramSimilarities } from './trigram-similarity.ts';
import { PairValidator, type Validation } from './validation.ts';
import type { Pair, WeighedFeature } from './verifier.ts';
import { weighPairs, type Allowances, type CasePair } from './weigh-pairs.ts';

export type VerifyOptions = GivenSettings<VerifySettings>;

export interface Verification extends Pick<PreparedCase, 'candidate' | 'words'> {
  settings: VerifySettings;
  /** For each reference document, whether it could be used. */
  used: boolean[];
  /** What was left out. */
  notes: Note<CaseRemark>[];
  /** One for each questioned text. */
  answers: CaseAnswer[];
}

export interface CaseAnswer {
  name: string;
  /** The words that were compared. */
  lengths: Lengths;
  /** Whether a side was too long to be compared whole. */
  sampled: boolean;
  /** Of character 3-grams. They need no reference, and prove nothing alone. */
  similarity: { cosine: number; overlap: number };
  /** Why there is no finding. */
  missing: Note<Refusal>[];
  finding: CaseFinding | null;
}

export interface CaseFinding {
  log10Ratio: number;
  probability: number;
  /** A case that was saved in format version 1 has none. */
  allowances?: Allowances;
  validation: Validation;
  /** The reference authors, and the mean lengths of their pairs. */
  authors: number;
  pairLengths: Lengths;
  features: WeighedFeature[];
  /** Pieces of the questioned text, the most like the known texts first. `lead` is over the mean piece. */
  passages: { position: number; text: string; lead: number }[];
}

const WORDS_SHOWN = 100;
/** Questioned texts whose lengths differ by less than this factor share one validation. */
const LENGTH_STEP = 1.3;

/** Weighs the evidence that the author of the known texts wrote each questioned one, and tests that weighing. */
export async function verify(
  input: Case,
  options: VerifyOptions = {},
  host: Partial<Run> = {},
): Promise<Verification> {
  const run = createRun(host);
  const settings = resolveVerifySettings({ ...options, seed: options.seed ?? run.seed });
  const prepared = await prepareCase(input, stageOf(run, 0, 0.3));
  const { lexicon, candidate, questioned, reference, words, cuts } = prepared;
  if (questioned.length === 0) throw new UserError('A case needs a questioned text.');

  const known = toSide(lexicon, prepared.known);
  const knownWords = wordsIn(lexicon, prepared.known);
  const pairs = questioned.map(({ tokens }) => ({
    known,
    works: prepared.known,
    questioned: toSide(lexicon, [tokens]),
  }));
  const answers = trigramSimilarities(lexicon, pairs).map(([cosine, overlap], i): CaseAnswer => {
    const { name, tokens, missing } = questioned[i];
    const lengths = meanLengths(lexicon, [pairs[i]]);
    const sampled = lengths.known + lengths.questioned < knownWords + lexicon.countWords(tokens);
    return { name, lengths, sampled, similarity: { cosine, overlap }, missing, finding: null };
  });

  const open = [...answers.keys()].filter((i) => answers[i].missing.length === 0);
  const stepOf = (i: number): number => Math.log(answers[i].lengths.questioned) / Math.log(LENGTH_STEP);
  const groups = [...groupBy(open, (i) => Math.round(stepOf(i))).values()];
  groups.forEach((group, done) => {
    const stage = stageOf(stageOf(run, 0.3, 1), done / groups.length, (done + 1) / groups.length);
    const asked = group.map((i) => pairs[i]);
    weigh(prepared, asked, settings, stage).forEach((result, i) => Object.assign(answers[group[i]], result));
  });

  const cut: Note<CaseRemark>[] = cuts > 0 ? [{ kind: 'boilerplate', values: { count: cuts } }] : [];
  const typed: Note<CaseRemark>[] = lexicon.asTyped ? [{ kind: 'as-typed' }] : [];
  return {
    candidate,
    settings,
    words,
    used: reference.used,
    notes: [...reference.notes, ...cut, ...typed],
    answers,
  };
}

/** `verify` for one questioned text, with its answer at the top of the result. */
export async function verifyCase(
  input: Case & { questioned: Document },
  { settings, ...options }: VerifyOptions & { settings?: VerifyOptions } = {},
  host?: Partial<Run>,
): Promise<Verification & CaseAnswer> {
  const verification = await verify(input, { ...options, ...settings }, host);
  return { ...verification, ...verification.answers[0] };
}

/** Pairs of about one length, against one validation at that length. */
function weigh(
  { lexicon, reference }: PreparedCase,
  pairs: CasePair[],
  settings: VerifySettings,
  run: Run,
): Partial<CaseAnswer>[] {
  const sample = sampleReference(lexicon, reference.authors, meanLengths(lexicon, pairs), settings.seed);
  const validator = new PairValidator(lexicon, sample, settings, run, pairs);
  const validation = validator.validate();
  if (!validation) return pairs.map(() => ({ missing: [{ kind: 'little-reference' }] }));

  const tested = {
    validation,
    authors: new Set(sample.passages.map(({ author }) => author)).size,
    pairLengths: meanLengths(lexicon, sample.folds.flat()),
  };
  const detector = new NoveltyDetector(lexicon, sample.passages);
  return weighPairs(lexicon, validator, detector, pairs).map(({ log10Ratio, refusal, ...allowances }, i) => {
    if (refusal) return { missing: [{ kind: refusal }] };
    const probability = probabilityAtEvenOdds(log10Ratio);
    return {
      finding: { log10Ratio, probability, allowances, ...tested, ...explain(lexicon, validator, pairs[i]) },
    };
  });
}

function explain(
  lexicon: Lexicon,
  validator: PairValidator,
  pair: Pair,
): Pick<CaseFinding, 'features' | 'passages'> {
  const { comparer, cohort, calibration, mask } = validator;
  const pieces = pair.questioned.flatMap((passage) => cutPassages(lexicon, passage, WORDS_SHOWN));
  const asPairs = pieces.map((piece) => ({ known: pair.known, questioned: [piece] }));
  const ratios = comparer.score(cohort, asPairs).map(calibration!.logRatio).map(calibration!.toLog10);
  const usual = mean(ratios);
  return {
    features: comparer.explain(cohort, pair).sort((a, b) => b.weight - a.weight),
    passages: pieces
      .map((piece, i) => ({ position: i + 1, text: lexicon.text(mask(piece)), lead: ratios[i] - usual }))
      .sort((a, b) => b.lead - a.lead),
  };
}
