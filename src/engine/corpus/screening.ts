import type { Exclusions } from '../../options/common.ts';
import { concatenate, groupBy } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';
import { findBoilerplate, type Span } from './boilerplate.ts';
import type { Copies } from './copies.ts';
import type { TokenisedDocument } from './document.ts';
import { findNotProse, type NotProse } from './not-prose.ts';
import { findOwnNames } from './own-names.ts';

export interface Screening {
  /** In the order given. One that is left out has no author, so `toTrainingSet` passes over it. */
  documents: TokenisedDocument[];
  /** Indexes of those left out. */
  leftOut: number[];
  /** Among those with an author. Listed even when they are kept. */
  notProse: NotProse[];
  /** How many were left out for each reason. */
  counts: { copies: number; notProse: number };
  /** Places in the tokens as given. Boilerplate is listed even when it is kept. */
  boilerplate: Span[];
  /** All that was cut from the documents that stay. */
  cuts: Span[];
  copies: Copies;
}

/** Takes out of a training corpus what would mislead a model. Documents without an author are never changed. */
export function screenForTraining(
  lexicon: Lexicon,
  given: readonly TokenisedDocument[],
  exclusions: Exclusions,
  copies: Copies,
): Screening {
  const notProse = findNotProse(lexicon, given, ({ author }) => author !== null);
  const repeated = copies.exact.flatMap((group) => {
    const filings = filingsOf(group, given);
    if (filings.length > 1 && exclusions.twoAuthors) return filings.flat();
    return exclusions.exactCopies ? filings.flatMap((own) => own.slice(1)) : [];
  });
  const unfit = exclusions.notProse ? notProse.map(({ document }) => document) : [];
  const leftOut = [...new Set([...repeated, ...unfit])];
  const counts = { copies: repeated.length, notProse: leftOut.length - repeated.length };
  const documents = [...given];
  for (const document of leftOut) documents[document] = { ...given[document], author: null };

  const boilerplate = findBoilerplate(lexicon, documents, copies.groupOf);
  const cuts = [
    ...(exclusions.boilerplate ? boilerplate : []),
    ...(exclusions.ownNames ? findOwnNames(lexicon, documents) : []),
  ];
  for (const [document, spans] of groupBy(cuts, (span) => span.document))
    documents[document] = { ...given[document], tokens: withoutSpans(given[document].tokens, spans) };
  return { documents, leftOut: leftOut.sort((a, b) => a - b), notProse, counts, boilerplate, cuts, copies };
}

/** The labelled documents of a group, author by author. */
export function filingsOf(group: number[], documents: readonly TokenisedDocument[]): number[][] {
  const labelled = group.filter((document) => documents[document].author !== null);
  return [...groupBy(labelled, (document) => documents[document].author).values()];
}

export function withoutSpans(tokens: Tokens, spans: Pick<Span, 'start' | 'end'>[]): Tokens {
  const kept: Tokens[] = [];
  let from = 0;
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    if (start > from) kept.push(tokens.subarray(from, start));
    from = Math.max(from, end);
  }
  if (from < tokens.length) kept.push(tokens.subarray(from));
  return kept.length === 1 ? kept[0] : concatenate(kept);
}
