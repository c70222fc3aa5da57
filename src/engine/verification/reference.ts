import { findCopies } from '../corpus/copies.ts';
import type { TokenisedDocument } from '../corpus/document.ts';
import { notice, type Notice } from '../../notice.ts';
import { concatenate, groupBy } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { Languages } from './languages.ts';
import { ShingleIndex } from '../corpus/shingle-index.ts';
import { FEWEST_WORDS, wordsIn } from './sides.ts';

export interface Reference {
  /** The indices of the documents that may be used. */
  documents: number[];
  /** Each author's works. */
  authors: Tokens[][];
  /** What was left out, and why. */
  notes: Notice[];
  /** Why no ratio can rest on it. */
  missing: Notice[];
}

export const FEWEST_AUTHORS = 4;
const FEWEST_WITH_TWO_WORKS = 3;

interface Author {
  name: string;
  documents: number[];
  works: Tokens[];
}

/** What a corpus has to offer a case: other people's texts, in the case's language. */
export function chooseReference(
  lexicon: Lexicon,
  corpus: TokenisedDocument[],
  known: Tokens[],
  questioned: Tokens,
): Reference {
  const notes: Notice[] = [];
  const others = withoutCopies(
    lexicon,
    corpus,
    withoutTheCase(lexicon, corpus, known, questioned, notes),
    notes,
  );
  const all = [...groupBy(others, (i) => corpus[i].author!)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, documents]): Author => {
      const works = [...groupBy(documents, (i) => corpus[i].work)].sort(([a], [b]) => (a < b ? -1 : 1));
      return {
        name,
        documents,
        works: works.map(([, parts]) => concatenate(parts.map((i) => corpus[i].tokens))),
      };
    })
    .filter(({ works }) => wordsIn(lexicon, works) >= FEWEST_WORDS);

  const languages = new Languages(
    lexicon,
    all.map(({ works }) => works),
  );
  const [language, questionedLanguage] = [languages.of(known), languages.of([questioned])];
  const authors = language === null ? [] : languages.members[language].map((i) => all[i]);
  const missing: Notice[] = [];
  if (all.length > 0 && language === null && questionedLanguage === null)
    missing.push(
      notice('The reference corpus is in another language than the case. Add one in its language.'),
    );
  else if (language !== questionedLanguage)
    missing.push(notice('The known and the questioned texts are not in the same language.'));
  else missing.push(...tooFew(authors));

  if (authors.length > 0 && authors.length < all.length) {
    const names = all.filter((author) => !authors.includes(author)).map(({ name }) => name);
    notes.push(
      notice('Left out of the reference as written in another language: {{authors}}.', {
        authors: names.join(', '),
      }),
    );
  }
  return {
    documents: authors.flatMap(({ documents }) => documents),
    authors: authors.map(({ works }) => works),
    notes,
    missing,
  };
}

/** Drops the candidate, recognised by the known texts, and every work that holds the questioned text. */
function withoutTheCase(
  lexicon: Lexicon,
  corpus: TokenisedDocument[],
  known: Tokens[],
  questioned: Tokens,
  notes: Notice[],
): number[] {
  const caseTexts = new ShingleIndex(lexicon, [questioned, ...known]);
  const labelled = corpus.flatMap(({ author }, i) => (author === null ? [] : [i]));
  const candidates = new Set<string>();
  const questionedWorks = new Map<string, string>();
  const workOf = (i: number): string => `${corpus[i].author}: ${corpus[i].work}`;
  for (const i of labelled) {
    for (const text of caseTexts.sharedWith(corpus[i].tokens)) {
      if (text === 0) questionedWorks.set(workOf(i), corpus[i].author!);
      else candidates.add(corpus[i].author!);
    }
  }
  for (const author of candidates)
    notes.push(
      notice('{{author}} was left out of the reference, as the author of a known text.', { author }),
    );
  for (const [work, author] of questionedWorks)
    if (!candidates.has(author))
      notes.push(
        notice('“{{work}}” was left out of the reference, as it holds the questioned text.', { work }),
      );
  return labelled.filter((i) => !candidates.has(corpus[i].author!) && !questionedWorks.has(workOf(i)));
}

/** A text paired with its own copy would pass for two works, and flatter the validation. */
function withoutCopies(
  lexicon: Lexicon,
  corpus: TokenisedDocument[],
  documents: number[],
  notes: Notice[],
): number[] {
  const { exact, near } = findCopies(
    lexicon,
    documents.map((i) => corpus[i]),
  );
  const copies = new Set([...exact.flatMap((group) => group.slice(1)), ...near.map(({ copy }) => copy)]);
  if (copies.size > 0)
    notes.push(notice('Copies of other reference texts were left out: {{count}}.', { count: copies.size }));
  return documents.filter((_, i) => !copies.has(i));
}

function tooFew(authors: Author[]): Notice[] {
  if (authors.length < FEWEST_AUTHORS) {
    const values = { fewest: FEWEST_AUTHORS, count: authors.length };
    return [
      notice(
        'The reference needs at least {{fewest}} authors besides the candidate, and has {{count}}.',
        values,
      ),
    ];
  }
  const count = authors.filter(({ works }) => works.length > 1).length;
  if (count >= FEWEST_WITH_TWO_WORKS) return [];
  return [
    notice(
      'The reference needs at least {{fewest}} authors with two or more works each, to show how an author varies, and has {{count}}.',
      { fewest: FEWEST_WITH_TWO_WORKS, count },
    ),
  ];
}
