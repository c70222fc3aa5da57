import { UserError, type Notice } from '../../../notice.ts';
import { CLASS_NEEDS, CLASS_REFUSALS } from '../../../options/verification-class.ts';
import { AuthorNames } from '../../corpus/author-names.ts';
import { canonicalOrder } from '../../corpus/canonical-order.ts';
import { candidatesAmongOthers, toCorpus, type CorpusInput } from '../../corpus/document.ts';
import { prepare } from '../../corpus/prepare.ts';
import { ShingleIndex } from '../../corpus/shingle-index.ts';
import { MOST_TEXTS } from '../../likeness/square.ts';
import { concatenate, groupBy, sum } from '../../numeric/arrays.ts';
import type { Run } from '../../numeric/run.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Tokens } from '../../text/tokens.ts';
import { Languages } from '../languages.ts';
import { joinShort } from '../sides.ts';

export interface ClassInput {
  /** Earlier work, by author. Its exclusions and `asTyped` hold for the new texts too. */
  known: CorpusInput;
  /** New texts, each filed under the author who claims it. */
  claims: CorpusInput;
}

export interface Student {
  name: string;
  isOtherWriter: boolean;
  works: Tokens[];
}

export interface Claim {
  name: string;
  author: string | null;
  tokens: Tokens;
  words: number;
  /** Of the author's earlier work. */
  earlierWords: number;
  /** The author's index, or -1. */
  student: number;
  /** Why it can have no ratio. */
  missing: Notice | null;
  /** False if it is too short or too foreign even to stand beside the others. */
  isComparable: boolean;
  /** The other new texts, and other students' earlier ones, with which it shares much of its wording. */
  copies: { name: string; author: string | null; isEarlier: boolean }[];
}

export interface PreparedClass {
  lexicon: Lexicon;
  /** Those with enough earlier work, in the order of their names. */
  students: Student[];
  /** As they were given. */
  claims: Claim[];
  /** The claims' indices, in an order that owes nothing to that. */
  order: number[];
}

/** Shorter works are joined, and no more than so many are kept apart. */
const WORKS = { fewestWords: CLASS_NEEDS.newWords, most: 8 };

export async function prepareClass(input: ClassInput, run: Run): Promise<PreparedClass> {
  const part = (['known', 'claims'] as const).find((name) => typeof input?.[name] !== 'object');
  if (part) throw new UserError('The “{{part}}” of a case must be documents.', { part });
  const { exclusions, asTyped, documents: given } = toCorpus(input.known);
  const unused = candidatesAmongOthers(given);
  const earlier = given.filter((text) => text.author !== null && !unused.has(text));
  const names = new AuthorNames(earlier.map(({ author }) => author!));
  const asked = toCorpus(input.claims).documents.map((text) => ({
    ...text,
    author: names.resolve(text.author ?? ''),
  }));
  // A line that recurs in several works is boilerplate, and a class's essays may all be filed as one work.
  const all = [...asked, ...earlier].map((text, i) => ({ ...text, author: text.author ?? '', work: `${i}` }));
  const { lexicon, screening } = await prepare(
    { documents: all, exclusions: { ...exclusions, exactCopies: false, twoAuthors: false }, asTyped },
    run,
  );
  const texts = screening.documents.map(({ author, tokens }) =>
    author === null ? tokens.subarray(0, 0) : tokens,
  );
  const order = canonicalOrder(
    lexicon,
    all.map(({ author }, i) => ({ name: '', author, work: '', tokens: texts[i] })),
  );
  const earlierAt = (i: number) => earlier[i - asked.length];
  const byAuthor = groupBy(
    order.filter((i) => i >= asked.length),
    (i) => all[i].author,
  );
  const wordsOf = (author: string | null): number =>
    sum((byAuthor.get(author!) ?? []).map((i) => lexicon.countWords(texts[i])));

  const students = [...byAuthor]
    .filter(([name]) => wordsOf(name) >= CLASS_NEEDS.earlierWords)
    .map(([name, own]): Student => {
      const works = [...groupBy(own, (i) => earlierAt(i).work).values()].map((parts) =>
        concatenate(parts.map((i) => texts[i])),
      );
      const fewest = works.length > WORKS.most ? wordsOf(name) / WORKS.most : 0;
      const isOtherWriter = own.every((i) => earlierAt(i).otherWriter);
      return { name, isOtherWriter, works: joinShort(lexicon, works, Math.max(WORKS.fewestWords, fewest)) };
    });
  const count = asked.length + sum(students.map(({ works }) => works.length));
  if (count > MOST_TEXTS)
    throw new UserError(
      'A class can have at most {{most}} texts, and this has {{count}}. Check it in parts.',
      { most: MOST_TEXTS, count },
    );

  const places = new Map(students.map(({ name }, i) => [name, i]));
  const languages = new Languages(
    lexicon,
    students.map(({ works }) => works),
  );
  const shingles = new ShingleIndex(lexicon, texts);
  const claims = asked.map(({ name, author }, i): Claim => {
    const [tokens, student] = [texts[i], places.get(author!) ?? -1];
    const [words, earlierWords] = [lexicon.countWords(tokens), wordsOf(author)];
    const overlaps = shingles.sharedWith(tokens).filter((other) => other !== i);
    const repeated = overlaps.find((other) => other >= asked.length && all[other].author === author);
    const isForeign = student >= 0 && !languages.members[languages.of([tokens])!]?.includes(student);
    const faults = [
      students.length < CLASS_NEEDS.students && CLASS_REFUSALS.fewStudents(students.length),
      author === null && CLASS_REFUSALS.unclaimed(),
      !byAuthor.has(author!) && CLASS_REFUSALS.unknown(author!),
      student < 0 && CLASS_REFUSALS.shortEarlier(earlierWords),
      words < CLASS_NEEDS.newWords && CLASS_REFUSALS.shortNew(words),
      repeated !== undefined && CLASS_REFUSALS.amongEarlier(all[repeated].name),
      isForeign && CLASS_REFUSALS.otherLanguage(),
    ];
    return {
      name,
      author,
      tokens,
      words,
      earlierWords,
      student,
      missing: faults.find((fault) => fault !== false) ?? null,
      isComparable: words >= CLASS_NEEDS.newWords && !isForeign && repeated === undefined,
      copies: overlaps
        .filter((other) => all[other].author !== author || other < asked.length)
        .map((other) => ({
          name: all[other].name,
          author: all[other].author || null,
          isEarlier: other >= asked.length,
        })),
    };
  });
  return { lexicon, students, claims, order: order.filter((i) => i < asked.length) };
}
