import { UserError, listNames, type Note } from '../../notice.ts';
import type { Refusal } from '../../options/verification-notes.ts';
import { FEWEST_WORDS } from '../../options/verification.ts';
import { authorKey } from '../corpus/author-names.ts';
import { toCorpus, type CorpusInput, type Document } from '../corpus/document.ts';
import { prepare } from '../corpus/prepare.ts';
import { ShingleIndex } from '../corpus/shingle-index.ts';
import { concatenate, groupBy } from '../numeric/arrays.ts';
import type { Run } from '../numeric/run.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { chooseReference, type Reference } from './reference.ts';
import { cutSharedLines } from './shared-lines.ts';
import { wordsIn } from './sides.ts';

export interface Case {
  /** The suspect, who is kept out of the reference. By default, the author that all the known texts name. */
  candidate?: string;
  known: CorpusInput;
  /** One text or several. Each is weighed on its own. */
  questioned: Document | CorpusInput;
  /** Other people who might have written it. Its exclusions and `asTyped` hold for the whole case. */
  reference: CorpusInput;
}

export interface PreparedCase {
  lexicon: Lexicon;
  candidate: string | null;
  /** Work by work. */
  known: Tokens[];
  /** `missing` says why a text can have no ratio. */
  questioned: { name: string; tokens: Tokens; missing: Note<Refusal>[] }[];
  reference: Reference;
  /** Each document's words, as it was given. */
  words: Record<'known' | 'questioned' | 'reference', number[]>;
  /** How many texts of the case lost boilerplate. */
  cuts: number;
}

/** Tokenises a case, cuts its boilerplate as for training, and chooses its reference. */
export async function prepareCase(input: Case, run: Run): Promise<PreparedCase> {
  const part = (['known', 'questioned', 'reference'] as const).find(
    (name) => typeof input[name] !== 'object',
  );
  if (part) throw new UserError('The “{{part}}” of a case must be documents.', { part });
  const asked = toCorpus('text' in input.questioned ? [input.questioned] : input.questioned).documents;
  const offered = toCorpus(input.known).documents;
  const given = textsOfCandidate(offered, input.candidate);
  const others = toCorpus(input.reference);
  const names = new Set(given.map(({ author }) => author));
  const candidate = input.candidate || (names.size === 1 && given[0].author) || null;

  // Screening passes over a text without an author. Copies are left to `chooseReference`, which tells of them.
  const own = [...asked, ...given].map((text, i) => ({ ...text, author: candidate ?? '', work: `${i}` }));
  const exclusions = { ...others.exclusions, exactCopies: false, twoAuthors: false };
  const corpus = await prepare(
    { documents: [...own, ...others.documents], exclusions, asTyped: others.asTyped },
    run,
  );
  const { lexicon, screening } = corpus;
  const inParts = <T>(all: readonly T[]): Record<keyof PreparedCase['words'], T[]> => ({
    questioned: all.slice(0, asked.length),
    known: all.slice(asked.length, own.length),
    reference: all.slice(own.length),
  });

  const screened = inParts(screening.documents.map(({ tokens }) => tokens));
  const [known, questioned] = corpus.exclusions.boilerplate
    ? cutSharedLines(lexicon, screened.known, screened.questioned)
    : [screened.known, screened.questioned];
  const shortened = [...questioned, ...known].filter((text, i) => text !== corpus.documents[i].tokens);
  const reference = chooseReference(corpus, { questioned: asked.length, known: given.length }, candidate);
  if (given.length < offered.length) {
    const kept = new Set(given);
    const authors = listNames(offered.filter((text) => !kept.has(text)).map(({ author }) => author!));
    reference.notes.unshift({
      kind: 'other-speakers',
      values: { count: offered.length - given.length, authors },
    });
  }
  const inQuestion = new ShingleIndex(lexicon, screened.questioned);
  const heldBy = screened.known.map((tokens) => inQuestion.sharedWith(tokens));

  return {
    lexicon,
    candidate,
    known: [...groupBy(known.keys(), (i) => given[i].work).values()].map((parts) =>
      concatenate(parts.map((i) => known[i])),
    ),
    questioned: questioned.map((tokens, i) => {
      const faults = [
        ...tooShort('short-questioned', lexicon.countWords(tokens)),
        ...tooShort('short-known', wordsIn(lexicon, known)),
      ];
      const copies = given.filter((_, text) => heldBy[text].includes(i));
      const missing =
        copies.length > 0
          ? copies.map(({ name }): Note<Refusal> => ({ kind: 'among-known', values: { name } }))
          : faults;
      return {
        name: asked[i].name,
        tokens,
        missing: missing.length > 0 ? missing : reference.refusalsOf(tokens),
      };
    }),
    reference,
    words: inParts(corpus.documents.map(({ tokens }) => lexicon.countWords(tokens))),
    cuts: shortened.length,
  };
}

/** A chat or a table has several people's words. If the candidate is one of them, the others' are not known texts. */
export function textsOfCandidate<Text extends Document>(
  known: readonly Text[],
  candidate = '',
): readonly Text[] {
  const isOwn = ({ author }: Text): boolean => author !== null && authorKey(author) === authorKey(candidate);
  return known.some(isOwn) ? known.filter((text) => text.author === null || isOwn(text)) : known;
}

function tooShort(kind: Refusal, count: number): Note<Refusal>[] {
  return count < FEWEST_WORDS ? [{ kind, values: { fewest: FEWEST_WORDS, count } }] : [];
}
