import { notice, type Notice } from '../../notice.ts';
import { resolveSettings, type Settings } from '../../options/settings.ts';
import type { Document, TokenisedDocument } from '../corpus/document.ts';
import { cutPassages } from '../corpus/passages.ts';
import { prepare } from '../corpus/prepare.ts';
import { mean } from '../numeric/arrays.ts';
import { stageOf, type Run } from '../numeric/run.ts';
import { Lexicon } from '../text/lexicon.ts';
import { examine, meanLengths, type Lengths } from './exercises.ts';
import { probabilityAtEvenOdds, putInWords, type Statement } from './likelihood-ratio.ts';
import { limitsOf } from './limits.ts';
import { chooseReference } from './reference.ts';
import { verifierNamed } from './registry.ts';
import { ShingleIndex } from '../corpus/shingle-index.ts';
import { FEWEST_WORDS, toSide } from './sides.ts';
import type { Examiner, Validation } from './validation.ts';
import type { Pair, WeighedFeature } from './verifier.ts';
import { cosinesAndOverlaps } from './verifiers/cosine-overlap.ts';

export interface Case<D extends Document = Document> {
  known: D[];
  questioned: D;
  reference: D[];
}

export interface VerifierChoice {
  method?: string;
  settings?: Settings;
}

export interface CaseResult {
  method: { id: string; name: Notice; summary: Notice };
  settings: Settings;
  seed: number;
  /** Each document's words. */
  words: { known: number[]; questioned: number; reference: number[] };
  /** For each reference document, whether it could be used. */
  used: boolean[];
  /** The words that were compared. */
  lengths: Lengths;
  /** Of character 3-grams. They need no reference, and prove nothing alone. */
  similarity: { cosine: number; overlap: number };
  /** What was left out of the reference. */
  notes: Notice[];
  /** Why there is no finding. */
  missing: Notice[];
  finding: Finding | null;
}

export interface Finding {
  log10Ratio: number;
  probability: number;
  statement: Statement;
  validation: Validation;
  /** The reference authors, and the mean lengths of their pairs. */
  authors: number;
  pairLengths: Lengths;
  /** The share of the validation pairs of each kind whose ratio is below this case's. */
  below: { same: number; different: number };
  limits: Notice[];
  features: WeighedFeature[];
  /** Pieces of the questioned text, the most like the known texts first. `lead` is over the mean piece. */
  passages: { position: number; text: string; lead: number }[];
}

const WORDS_SHOWN = 100;

/** Weighs the evidence that one author wrote the known and the questioned texts, and tests that weighing. */
export async function verifyCase(input: Case, choice: VerifierChoice, run: Run): Promise<CaseResult> {
  const verifier = verifierNamed(choice.method);
  const settings = resolveSettings(verifier.settings, choice.settings);
  const documents = [input.questioned, ...input.known, ...input.reference];
  const {
    lexicon,
    documents: [questioned, ...rest],
  } = await prepare(documents, stageOf(run, 0, 0.3));
  const [known, corpus] = [rest.slice(0, input.known.length), rest.slice(input.known.length)];
  const knownTexts = known.map(({ tokens }) => tokens);

  const pair = { known: toSide(lexicon, knownTexts), questioned: toSide(lexicon, [questioned.tokens]) };
  const lengths = meanLengths(lexicon, [pair]);
  const reference = chooseReference(lexicon, corpus, knownTexts, questioned.tokens);
  const faults = faultsOf(lexicon, known, questioned, lengths);
  const used = new Set(reference.documents);
  const count = ({ tokens }: TokenisedDocument): number => lexicon.countWords(tokens);
  const [[cosine, overlap]] = cosinesAndOverlaps(lexicon, [pair]);
  const result: CaseResult = {
    method: { id: verifier.id, name: verifier.name, summary: verifier.summary },
    settings,
    seed: run.seed,
    words: {
      known: known.map(count),
      questioned: count(questioned),
      reference: corpus.map(count),
    },
    used: corpus.map((_, i) => used.has(i)),
    lengths,
    similarity: { cosine, overlap },
    notes: reference.notes,
    missing: faults.length > 0 ? faults : reference.missing,
    finding: null,
  };
  if (result.missing.length > 0) return result;

  const { examiner, ...tested } = examine(
    lexicon,
    reference.authors,
    [pair],
    verifier,
    settings,
    stageOf(run, 0.3, 1),
  );
  const validation = examiner.validate();
  if (!validation)
    return {
      ...result,
      missing: [notice('The reference has too little text to test the method on. Add longer works.')],
    };
  const finding = { ...weigh(lexicon, examiner, pair, validation), ...tested };
  return { ...result, finding: { ...finding, limits: limitsOf(result, finding) } };
}

function faultsOf(
  lexicon: Lexicon,
  known: TokenisedDocument[],
  questioned: TokenisedDocument,
  lengths: Lengths,
): Notice[] {
  const faults: Notice[] = [];
  const fewest = FEWEST_WORDS;
  if (lengths.questioned < fewest)
    faults.push(
      notice('The questioned text needs at least {{fewest}} words, and has {{count}}.', {
        fewest,
        count: lengths.questioned,
      }),
    );
  if (lengths.known < fewest)
    faults.push(
      notice('The known texts need at least {{fewest}} words, and have {{count}}.', {
        fewest,
        count: lengths.known,
      }),
    );
  const questionedText = new ShingleIndex(lexicon, [questioned.tokens]);
  for (const { name, tokens } of known) {
    if (questionedText.sharedWith(tokens).length > 0)
      faults.push(
        notice('The questioned text is also among the known ones, in “{{name}}”. Take that one out.', {
          name,
        }),
      );
  }
  return faults;
}

function weigh(
  lexicon: Lexicon,
  examiner: Examiner,
  pair: Pair,
  validation: Validation,
): Omit<Finding, 'authors' | 'pairLengths' | 'limits'> {
  const cohort = examiner.cohortWithout()!;
  const pieces = pair.questioned.flatMap((passage) => cutPassages(lexicon, passage, WORDS_SHOWN));
  const [log10Ratio, ...ofPieces] = [
    ...examiner.askedScores,
    ...examiner.comparer.score(
      cohort,
      pieces.map((piece) => ({ known: pair.known, questioned: [piece] })),
    ),
  ].map(examiner.calibrateWithout()!.log10Ratio);
  const below = (same: boolean): number =>
    mean(
      validation.pairs
        .filter((other) => other.same === same)
        .map((other) => Number(other.log10Ratio < log10Ratio)),
    );
  const usual = mean(ofPieces);
  return {
    log10Ratio,
    probability: probabilityAtEvenOdds(log10Ratio),
    statement: putInWords(log10Ratio),
    validation,
    below: { same: below(true), different: below(false) },
    features: examiner.comparer.explain(cohort, pair).sort((a, b) => b.weight - a.weight),
    passages: pieces
      .map((piece, i) => ({ position: i + 1, text: lexicon.text(piece), lead: ofPieces[i] - usual }))
      .sort((a, b) => b.lead - a.lead),
  };
}
