import { notice, wordNote, type Note, type Notice } from '../notice.ts';
import { READ_AS_TYPED } from './common.ts';

/** What was left out of a case, and how it was read, by the kind under which it is stored. */
export const REMARKS = {
  'known-author': notice('{{author}} was left out of the reference, as the author of a known text.'),
  'named-author': notice('{{author}} was left out of the reference, as the candidate.'),
  'other-speakers': notice('Left out of the known texts as written by {{authors}}: {{count}}.'),
  'questioned-work': notice('“{{work}}” was left out of the reference, as it holds the questioned text.'),
  copies: notice('Copies of other reference texts were left out: {{count}}.'),
  'foreign-authors': notice('Left out of the reference as written in another language: {{authors}}.'),
  boilerplate: notice(
    'Known and questioned texts from which a shared byline, header or footer was cut: {{count}}.',
  ),
  'as-typed': READ_AS_TYPED,
};

export const ABOUT_A_REFERENCE = notice(
  'A reference is texts by other people who might have written the questioned one. It shows how alike two strangers are, and without it a likeness means nothing. A good one has four or more writers, better twenty, with two or more texts each, in the language, genre and period of the case: classmates’ essays for an essay, colleagues’ mail for a mail.',
);

/** Why a text has no ratio. */
export const REFUSALS = {
  'short-questioned': notice('The questioned text needs at least {{fewest}} words, and has {{count}}.'),
  'short-known': notice('The known texts need at least {{fewest}} words, and have {{count}}.'),
  'among-known': notice(
    'The questioned text is also among the known ones, in “{{name}}”. Take that one out.',
  ),
  'two-languages': notice('The known and the questioned texts are not in the same language.'),
  'foreign-reference': notice(
    'The reference corpus is in another language than the case. Add one in its language.',
  ),
  'few-authors': notice(
    'The reference needs at least {{fewest}} authors besides the candidate, and has {{count}}.',
  ),
  'few-works': notice(
    'The reference needs at least {{fewest}} authors with two or more works each, to show how an author varies, and has {{count}}.',
  ),
  'little-reference': notice('The reference has too little text to test the method on. Add longer works.'),
  'unfit-reference': notice(
    'The known and the questioned texts are both far outside the reference, in vocabulary and in their common words, so any two such writers would look alike against it. Give a reference of their genre, period and spelling.',
  ),
  'unlike-known': notice(
    'The known texts are far outside the reference, in vocabulary and in their common words, while the questioned text is not. Give known texts of its genre, period and spelling.',
  ),
  'unlike-questioned': notice(
    'The questioned text is far outside the reference, in vocabulary and in its common words, while the known texts are not. Give known texts and a reference of its genre, period and spelling.',
  ),
  'few-problems': notice('The training set has too few problems in its language.'),
  'short-problem': notice('It needs a known text, and a questioned text of at least 50 words.'),
};

export type CaseRemark = keyof typeof REMARKS;
export type Refusal = keyof typeof REFUSALS;

export function wordCaseNote(note: Note<CaseRemark | Refusal>): Notice {
  return wordNote({ ...REMARKS, ...REFUSALS }, note);
}
