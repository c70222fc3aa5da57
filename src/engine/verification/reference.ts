import type { Note } from '../../notice.ts';
import type { CaseRemark, Refusal } from '../../options/verification-notes.ts';
import { FEWEST_REFERENCE_AUTHORS, FEWEST_WORDS } from '../../options/verification.ts';
import { authorKey } from '../corpus/author-names.ts';
import type { Copies } from '../corpus/copies.ts';
import type { PreparedCorpus } from '../corpus/prepare.ts';
import { ShingleIndex } from '../corpus/shingle-index.ts';
import { concatenate, groupBy, range } from '../numeric/arrays.ts';
import type { Tokens } from '../text/tokens.ts';
import { Languages } from './languages.ts';
import { wordsIn } from './sides.ts';

export interface Reference {
  /** For each document of the reference corpus, whether it may be used. */
  used: boolean[];
  /** Each author's works. */
  authors: Tokens[][];
  /** What was left out, and why. */
  notes: Note<CaseRemark>[];
  /** Why no ratio for this text can rest on it. */
  refusalsOf(questioned: Tokens): Note<Refusal>[];
}

/** How many documents of each side of the case open the corpus, the questioned ones first. */
type CaseSize = Record<'questioned' | 'known', number>;

const FEWEST_WITH_TWO_WORKS = 3;

/** What a corpus has to offer a case: other people's texts, in the case's language. */
export function chooseReference(corpus: PreparedCorpus, size: CaseSize, candidate: string | null): Reference {
  const { lexicon } = corpus;
  const { documents } = corpus.screening;
  const first = size.questioned + size.known;
  const { kept, notes } = withoutTheCase(corpus, size, candidate);
  const distinct = withoutCopies(kept, corpus.copies);
  if (distinct.length < kept.length)
    notes.push({ kind: 'copies', values: { count: kept.length - distinct.length } });

  const byName = (some: number[], key: 'author' | 'work'): [string, number[]][] =>
    [...groupBy(some, (i) => documents[i][key]!)].sort(([a], [b]) => (a < b ? -1 : 1));
  const all = byName(distinct, 'author')
    .map(([name, own]) => {
      const works = byName(own, 'work').map(([, parts]) =>
        concatenate(parts.map((i) => documents[i].tokens)),
      );
      return { name, own, works };
    })
    .filter(({ works }) => wordsIn(lexicon, works) >= FEWEST_WORDS);

  const languages = new Languages(
    lexicon,
    all.map(({ works }) => works),
  );
  const language = languages.of(documents.slice(size.questioned, first).map(({ tokens }) => tokens));
  const authors = language === null ? [] : languages.members[language].map((i) => all[i]);
  const foreign = all.filter((author) => !authors.includes(author)).map(({ name }) => name);
  if (authors.length > 0 && foreign.length > 0)
    notes.push({ kind: 'foreign-authors', values: { authors: foreign.join(', ') } });

  const used = new Set(authors.flatMap(({ own }) => own));
  const works = authors.map((author) => author.works);
  return {
    used: range(documents.length - first).map((i) => used.has(first + i)),
    authors: works,
    notes,
    refusalsOf(questioned) {
      if (languages.of([questioned]) !== language) return [{ kind: 'two-languages' }];
      return all.length > 0 && language === null ? [{ kind: 'foreign-reference' }] : tooFew(works);
    },
  };
}

/** Drops the candidate, recognised by name or by a known text, and every work that holds a questioned text. */
function withoutTheCase(
  { lexicon, documents }: PreparedCorpus,
  size: CaseSize,
  candidate: string | null,
): { kept: number[]; notes: Note<CaseRemark>[] } {
  const first = size.questioned + size.known;
  const caseTexts = new ShingleIndex(
    lexicon,
    documents.slice(0, first).map(({ tokens }) => tokens),
  );
  const labelled = range(documents.length).filter((i) => i >= first && documents[i].author !== null);
  const authorOf = (i: number): string => documents[i].author!;
  const workOf = (i: number): string => `${authorOf(i)}: ${documents[i].work}`;
  const candidates = new Map<string, CaseRemark>();
  const questionedWorks = new Map<string, string>();
  for (const i of labelled) {
    for (const text of caseTexts.sharedWith(documents[i].tokens)) {
      if (text < size.questioned) questionedWorks.set(workOf(i), authorOf(i));
      else candidates.set(authorOf(i), 'known-author');
    }
  }
  for (const author of new Set(labelled.map(authorOf)))
    if (candidate !== null && !candidates.has(author) && authorKey(author) === authorKey(candidate))
      candidates.set(author, 'named-author');

  const works = [...questionedWorks].filter(([, author]) => !candidates.has(author));
  return {
    kept: labelled.filter((i) => !candidates.has(authorOf(i)) && !questionedWorks.has(workOf(i))),
    notes: [
      ...[...candidates].map(([author, kind]) => ({ kind, values: { author } })),
      ...works.map(([work]) => ({ kind: 'questioned-work' as const, values: { work } })),
    ],
  };
}

/** A text paired with its own copy would pass for two works, and flatter the validation. */
function withoutCopies(documents: number[], { exact, near }: Copies): number[] {
  const kept = new Set(documents);
  const copies = new Set([
    ...exact.flatMap((group) => group.filter((i) => kept.has(i)).slice(1)),
    ...near.filter(({ original }) => kept.has(original)).map(({ copy }) => copy),
  ]);
  return documents.filter((i) => !copies.has(i));
}

function tooFew(authors: Tokens[][]): Note<Refusal>[] {
  if (authors.length < FEWEST_REFERENCE_AUTHORS)
    return [{ kind: 'few-authors', values: { fewest: FEWEST_REFERENCE_AUTHORS, count: authors.length } }];
  const count = authors.filter((works) => works.length > 1).length;
  return count < FEWEST_WITH_TWO_WORKS
    ? [{ kind: 'few-works', values: { fewest: FEWEST_WITH_TWO_WORKS, count } }]
    : [];
}
