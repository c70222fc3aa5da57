import { textsByAuthor, type LabelledText, type TrainingSet } from '../../corpus/training-set.ts';
import { AUTHORS_COMPARED, OverlapReader, fitSubjects, type Subjects } from '../../distances/subjects.ts';
import { countGroups } from '../../features/count-matrix.ts';
import { argmax, spreadSample } from '../../numeric/arrays.ts';
import type { Estimator, Scorer } from '../../selection/estimator.ts';
import { openingOf } from '../../selection/shared-subjects.ts';
import { runsOfWorks } from '../../selection/splitters.ts';
import { wordAnalyzer } from '../../text/analyzers.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import { formOf, type Tokens } from '../../text/tokens.ts';
import { TUNING } from '../../tuning.ts';

export interface SubjectModel {
  subjects: Subjects;
  /** So much overlap comes of an author's own vocabulary, and costs nothing. */
  floor: number;
}

/**
 * Takes from each author the text's overlap in keywords with their nearest work. A shared subject raises every other
 * part, even the punctuation, in proportion to that overlap.
 */
export const subjectModel: Estimator<SubjectModel> = {
  id: 'subject',
  effort: 0.2,
  scale: 'similarity',
  train: (set) => ({
    subjects: subjectsOf(set.lexicon, textsByAuthor(set), (work) => work.map(({ tokens }) => tokens)),
    floor: TUNING.subject.floor,
  }),
  scorer,
};

/** Whether anyone may write on any subject, as in a class. Where authors keep to their own, a subject is evidence. */
export function areSubjectsCommon(set: TrainingSet): boolean {
  const { ownOverlap, rivalOverlap } = subjectsOf(
    set.lexicon,
    spreadSample(textsByAuthor(set), AUTHORS_COMPARED),
    (work) => [openingOf(work)],
  );
  const { leastOverlap, timesOwnOverlap } = TUNING.subject;
  // With one work each, nothing shows whether authors keep to a subject.
  return ownOverlap > 0 && rivalOverlap > Math.max(leastOverlap, timesOwnOverlap * ownOverlap);
}

function subjectsOf(
  lexicon: Lexicon,
  byAuthor: LabelledText[][],
  read: (work: LabelledText[]) => Tokens[],
): Subjects {
  const works = byAuthor.map((texts) => runsOfWorks(texts, (text) => text, TUNING.profiles.mostRuns, 1));
  const { rows } = countGroups(works.flat().map(read), wordAnalyzer(lexicon));
  return fitSubjects(
    rows,
    works.map(({ length }) => length),
  );
}

function scorer({ subjects, floor }: SubjectModel, lexicon: Lexicon): Scorer {
  const [reader, analyzer] = [new OverlapReader(subjects), wordAnalyzer(lexicon)];

  /** What each token of the text that was read takes from an author. */
  function costsTo(author: number, tokens: Tokens): Float64Array {
    const overlaps = reader.overlapsWith(author);
    const nearest = argmax(overlaps);
    if (!(overlaps[nearest] > floor)) return new Float64Array(tokens.length);
    const shares = reader.sharesOfUses(subjects.firstWorks[author] + nearest, analyzer.symbols(tokens));
    const [{ ofForm }, excess] = [lexicon.lowerCase, 1 - floor / overlaps[nearest]];
    return Float64Array.from(tokens, (token) => excess * (shares.get(ofForm[formOf(token)]) ?? 0));
  }

  return {
    score(tokens) {
      const overlaps = reader.read(analyzer.symbols(tokens)).nearestOverlaps();
      return overlaps.map((overlap) => floor - Math.max(floor, overlap));
    },

    explain(tokens, first, second) {
      reader.read(analyzer.symbols(tokens));
      const ofFirst = costsTo(first, tokens);
      return costsTo(second, tokens).map((cost, i) => cost - ofFirst[i]);
    },
  };
}
