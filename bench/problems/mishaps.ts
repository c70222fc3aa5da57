/** Makes a problem unfair, in ways that users' corpora are. */
import type { Random } from '../../src/engine/numeric/random.ts';
import type { Row } from '../tasks.ts';
import type { OpenProblem, Question, Writer } from './draw.ts';

/** An assumption, since no corpus has it: a candidate is far less likely than someone else to write a wholly strange text. */
const STRANGE_BY_A_CANDIDATE = 0.2;

export function withRivals<Problem extends OpenProblem>(
  problem: Problem,
  { documents }: OpenProblem,
): Problem {
  const rivals = documents.map((text) => ({ ...text, name: `strange ${text.name}` }));
  return { ...problem, documents: [...problem.documents, ...rivals] };
}

/** The first candidate, and half of the questions whoever wrote them, are in a made-up spelling of a `share` of the words. */
export function inTwoEditions<Problem extends OpenProblem>(
  problem: Problem,
  share: number,
  random: Random,
): Problem {
  const [{ author }] = problem.documents;
  const spellings = new Map<string, string>();
  const respell = <T extends { text: string }>(row: T): T => ({
    ...row,
    text: row.text.replace(/\p{L}{2,}/gu, (word) => {
      if (!spellings.has(word))
        spellings.set(word, random.next() < share ? `${word.replace('i', 'y')}e` : word);
      return spellings.get(word)!;
    }),
  });
  return {
    ...problem,
    documents: problem.documents.map((text) => (text.author === author ? respell(text) : text)),
    questions: problem.questions.map((question) => (random.next() < 0.5 ? respell(question) : question)),
  };
}

/** Texts of another genre or language are mostly an outsider's. The rest tell nothing of which candidate wrote them. */
export function withStrangeTexts<Problem extends OpenProblem>(
  problem: Problem,
  strange: Question[],
  random: Random,
): Problem {
  const questions = strange.map((question) => {
    const isOutsider = random.next() > STRANGE_BY_A_CANDIDATE;
    const { author } = problem.documents[random.below(problem.documents.length)];
    return { ...question, isOutsider, author: isOutsider ? '' : author! };
  });
  return { ...problem, questions, isAsDrawn: true };
}

/** Each writer is known by their most or their least literary works, and asked about the one at the other end. */
export function byRegister(writers: Writer[], random: Random): Writer[] {
  const sadhuRate = ({ text }: Row): number => text.split(/তাহা|করিয়া|হইল/).length / text.length;
  return writers.map(({ known, asked }) => {
    const sign = random.below(2) ? 1 : -1;
    const works = [...known, ...asked].sort((a, b) => sign * (sadhuRate(a) - sadhuRate(b)));
    return { known: works.slice(0, Math.ceil(works.length / 2)), asked: works.slice(1).slice(-1) };
  });
}
