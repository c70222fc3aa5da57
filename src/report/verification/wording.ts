import type { CaseAnswer, CaseFinding, Verification } from '../../engine/verification/verify-case.ts';
import type { SavedCase } from '../../io/files/saved-case.ts';
import type { Problem } from '../../io/readers/source.ts';
import { inEnglish, listNames, notice, type Notice } from '../../notice.ts';
import { PAN_2013_PRESET } from '../../options/verification.ts';
import type { Say } from '../table.ts';
import { limitsOf } from './limits.ts';
import { putInWords } from './verbal-scale.ts';

// What the page, the report and the command line all say about a case.

export const NOT_A_PROBABILITY = notice(
  'This is the strength of the evidence. It is not the probability that the candidate wrote the text, which depends on everything else that is known.',
);

export const ABOUT_FEATURES = notice(
  'Features that both sides use more than the reference does, or both less, speak for one author. ␣ is a space, * a masked word and # a number.',
);

export const ABOUT_THE_PAPER = notice(
  'The paper reports an F1 of {{f1}} on the English, Greek and Spanish test problems of PAN 2013 together. Its thresholds are lost, so they are fitted to the training problems.',
  { f1: PAN_2013_PRESET.f1 },
);

const PASSAGES_SHOWN = 2;

/** Who was weighed: by name, or else by the known texts. */
export function suspectOf({ candidate, inputs }: Pick<SavedCase, 'candidate' | 'inputs'>): string {
  return candidate ?? listNames(inputs.filter(({ role }) => role === 'known').map(({ name }) => name));
}

/** What stands under the table of answers: all about one ratio, or the limits of several, each said once. */
export function remarksOn({ candidate, answers }: Verification): string[] {
  const found = answers.flatMap((answer) => (answer.finding ? [{ answer, finding: answer.finding }] : []));
  const namesByLimit = new Map<string, string[]>();
  for (const { answer, finding } of found)
    for (const limit of limitsOf(answer, finding).map(inEnglish))
      namesByLimit.set(limit, [...(namesByLimit.get(limit) ?? []), answer.name]);

  const [{ answer, finding }] = found;
  const { thresholds } = finding.validation;
  const details = [
    putInWords(finding.log10Ratio).meaning,
    ...(thresholds ? [describeThresholds(thresholds)] : []),
    describeValidation(finding),
    describeRank(finding),
    describeSimilarity(answer),
  ];
  const named = candidate === null ? [] : [notice('Candidate: {{candidate}}', { candidate })];
  return [
    ...[...named, NOT_A_PROBABILITY, ...(answers.length > 1 ? [] : details)].map(inEnglish),
    ...[...namesByLimit].map(([limit, names]) =>
      names.length < found.length ? `${listNames(names)}: ${limit}` : limit,
    ),
  ];
}

/** As a saved result keeps them. */
export function wordProblems(problems: Problem[], say: Say = inEnglish): SavedCase['problems'] {
  return problems.map((problem) => ({ file: problem.file, message: say(problem.notice) }));
}

export function describeSimilarity({ similarity }: CaseAnswer): Notice {
  return notice(
    'Character 3-grams: cosine {{cosine}}, overlap {{overlap}}. Alone, these figures prove nothing.',
    {
      cosine: Number(similarity.cosine.toFixed(3)),
      overlap: Number(similarity.overlap.toFixed(3)),
    },
  );
}

export function describeValidation({ validation, authors, pairLengths }: CaseFinding): Notice {
  const same = validation.pairs.filter((pair) => pair.same).length;
  return notice(
    'Tested on {{same}} same-author and {{different}} different-author pairs from different works of {{authors}} reference authors, with about {{known}} known and {{questioned}} questioned words. Each pair was scored and calibrated without its own authors.',
    { same, different: validation.pairs.length - same, authors, ...pairLengths },
  );
}

export function describeRank({ validation, log10Ratio }: CaseFinding): Notice {
  const [same, different] = [true, false].map((kind) => {
    const pairs = validation.pairs.filter((pair) => pair.same === kind);
    return Math.floor((100 * pairs.filter((pair) => pair.log10Ratio < log10Ratio).length) / pairs.length);
  });
  return notice(
    'This case has a higher ratio than {{same}}% of the same-author pairs and {{different}}% of the different-author pairs.',
    { same, different },
  );
}

export function describeThresholds([cosine, overlap]: number[]): Notice {
  return notice('Thresholds: cosine {{cosine}}, overlap {{overlap}}.', {
    cosine: Number(cosine.toFixed(4)),
    overlap: Number(overlap.toFixed(4)),
  });
}

export function tellingPassages({
  passages,
}: CaseFinding): { title: Notice; passages: CaseFinding['passages'] }[] {
  const count = Math.min(PASSAGES_SHOWN, Math.floor(passages.length / 2));
  if (count === 0) return [];
  return [
    { title: notice('Most like the known texts'), passages: passages.slice(0, count) },
    { title: notice('Least like the known texts'), passages: passages.toReversed().slice(0, count) },
  ];
}
