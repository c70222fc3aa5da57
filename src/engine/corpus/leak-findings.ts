import { notice } from '../../notice.ts';
import type { Exclusions } from '../../options/common.ts';
import { groupBy, range } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Span } from './boilerplate.ts';
import { groupsForFolds, type Copies } from './copies.ts';
import type { TokenisedDocument } from './document.ts';
import { excludable, type Finding } from './finding.ts';
import { filingsOf, type Screening } from './screening.ts';

type Documents = readonly TokenisedDocument[];

const QUOTED_TOKENS = 12;

export function exactCopyFindings(
  documents: Documents,
  { exact }: Copies,
  exclusions: Exclusions,
): Finding[] {
  return exact.flatMap((group) => {
    const filings = filingsOf(group, documents);
    const unlabelled = group.filter((document) => documents[document].author === null);
    const findings =
      filings.length > 0 ? unlabelled.map((copy) => overlap(documents, copy, filings[0][0])) : [];
    if (filings.length > 1) {
      const [a, b] = filings.map(([first]) => documents[first]);
      const words = notice(
        'One text is filed under two authors: {{first}} under {{firstAuthor}}, and {{second}} under {{secondAuthor}}.',
        {
          first: a.name,
          firstAuthor: a.author!,
          second: b.name,
          secondAuthor: b.author!,
        },
      );
      return [excludable('two-authors', words, filings.flat(), 'twoAuthors', exclusions), ...findings];
    }
    const [first, ...copies] = filings[0] ?? [];
    const repeats = copies.map((copy) => {
      const words = notice('{{copy}} is an exact copy of {{original}}.', {
        copy: documents[copy].name,
        original: documents[first].name,
      });
      return excludable('exact-copy', words, [copy, first], 'exactCopies', exclusions);
    });
    return [...repeats, ...findings];
  });
}

export function nearCopyFindings(documents: Documents, { near }: Copies): Finding[] {
  return near.flatMap(({ copy, original, share }): Finding[] => {
    const [a, b] = [documents[copy], documents[original]];
    if (a.author === null) return b.author === null ? [] : [overlap(documents, copy, original)];
    if (b.author === null) return [overlap(documents, original, copy)];
    const values = { percent: Math.round(100 * share), copy: a.name, original: b.name };
    const words =
      a.author === b.author
        ? notice('About {{percent}}% of {{copy}} is also in {{original}}.', values)
        : notice('About {{percent}}% of {{copy}} is also in {{original}}, which has another author.', values);
    return [
      {
        kind: 'near-copy',
        notice: words,
        documents: [copy, original],
        excluded: false,
        remedy: { action: 'leave-out', documents: [copy] },
      },
    ];
  });
}

/** What too many texts share for them to be found as near copies, and is no boilerplate either. */
export function repostFindings(lexicon: Lexicon, { documents, copies }: Screening): Finding[] {
  const groups = groupsForFolds(lexicon, documents, copies);
  const trained = range(documents.length).filter((document) => documents[document].author !== null);
  return [...groupBy(trained, (document) => groups[document]).values()].flatMap((group): Finding[] => {
    if (group.every((document) => copies.groupOf[document] === copies.groupOf[group[0]])) return [];
    const [longest, ...others] = group.toSorted(
      (a, b) => documents[b].tokens.length - documents[a].tokens.length,
    );
    const words = notice('{{count}} texts, such as {{name}}, are largely one text, posted again and again.', {
      count: group.length,
      name: documents[longest].name,
    });
    const remedy = { action: 'leave-out', documents: others } as const;
    return [{ kind: 'near-copy', notice: words, documents: group, excluded: false, remedy }];
  });
}

export function boilerplateFindings(
  lexicon: Lexicon,
  documents: Documents,
  spans: Span[],
  exclusions: Exclusions,
): Finding[] {
  const openingOf = ({ document, start, end }: Span): string =>
    lexicon.text(documents[document].tokens.subarray(start, Math.min(end, start + QUOTED_TOKENS))) +
    (end - start > QUOTED_TOKENS ? '…' : '');
  return [...groupBy(spans, (span) => openingOf(span).replace(/\p{Nd}+/gu, '')).values()].map((alike) => {
    const concerned = documentsOf(alike);
    const words = notice(
      concerned.length === 1
        ? 'One text has a byline, header or footer: “{{opening}}”.'
        : '{{count}} texts have a byline, header or footer: “{{opening}}”.',
      {
        opening: openingOf(alike[0]),
        count: concerned.length,
      },
    );
    return excludable('boilerplate', words, concerned, 'boilerplate', exclusions);
  });
}

export function ownNameFindings(documents: Documents, spans: Span[], exclusions: Exclusions): Finding[] {
  return [...groupBy(spans, ({ document }) => documents[document].author!)].map(([author, own]) => {
    const concerned = documentsOf(own);
    const words = notice(
      concerned.length === 1
        ? 'The name {{author}} stands in one of that author’s own texts, and can give it away.'
        : 'The name {{author}} stands in {{count}} of that author’s own texts, and can give them away.',
      { author, count: concerned.length },
    );
    return excludable('own-name', words, concerned, 'ownNames', exclusions);
  });
}

function overlap(documents: Documents, unknown: number, known: number): Finding {
  return {
    kind: 'overlap',
    notice: notice(
      '{{unknown}}, a text to attribute, shares its words with the training text {{known}}, which decides its answer.',
      {
        unknown: documents[unknown].name,
        known: documents[known].name,
      },
    ),
    documents: [unknown, known],
    excluded: false,
    remedy: { action: 'leave-out', documents: [known] },
  };
}

function documentsOf(spans: Span[]): number[] {
  return [...new Set(spans.map(({ document }) => document))];
}
