import { notice, type Notice } from '../notice.ts';

/** What a class needs before any text of it gets a ratio. */
export const CLASS_NEEDS = { students: 5, newWords: 100, earlierWords: 200 };

/** From this log10 ratio down, a text is called unlike the earlier work; from its opposite up, like it. */
export const UNLIKE = -1;

export const CLASS_REFUSALS = {
  fewStudents: (count: number): Notice =>
    notice(
      'A class needs earlier work by at least {{fewest}} students, of {{words}} words each, and has {{count}}. Add more students, even from another year.',
      { fewest: CLASS_NEEDS.students, words: CLASS_NEEDS.earlierWords, count },
    ),
  unclaimed: (): Notice =>
    notice('It is filed under nobody. Put it in its student’s folder, or name them in an author column.'),
  unknown: (author: string): Notice =>
    notice('There is no earlier work by “{{author}}”. Add some, or spell the name as it is spelled there.', {
      author,
    }),
  shortNew: (count: number): Notice =>
    notice('It needs at least {{fewest}} words of running text, and has {{count}}.', {
      fewest: CLASS_NEEDS.newWords,
      count,
    }),
  shortEarlier: (count: number): Notice =>
    notice(
      'This student’s earlier work needs at least {{fewest}} words, and has {{count}}. Add more of it.',
      {
        fewest: CLASS_NEEDS.earlierWords,
        count,
      },
    ),
  amongEarlier: (name: string): Notice =>
    notice('It repeats much of this student’s earlier “{{name}}”. Take that one out of the earlier work.', {
      name,
    }),
  otherLanguage: (): Notice =>
    notice('It is not in the language of this student’s earlier work. Add work in its language.'),
};
