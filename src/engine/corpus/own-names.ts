import { groupBy, range } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { formOf } from '../text/tokens.ts';
import type { Span } from './boilerplate.ts';
import type { TokenisedDocument } from './document.ts';

const SHORTEST_NAME = 3;
/** A name gives its bearer away if they use it this many times as often as all the others do. */
const TELLING_RATIO = 5;

/** Where a word of an author's label stands in their own texts, unless others use it as much (Green, Swift). */
export function findOwnNames(lexicon: Lexicon, documents: readonly TokenisedDocument[]): Span[] {
  const { vocabulary, ofForm } = lexicon.lowerCase;
  const labelled = range(documents.length).filter((document) => documents[document].author !== null);
  const uses = new Int32Array(vocabulary.size);
  let total = 0;
  for (const document of labelled) {
    const { tokens } = documents[document];
    for (let i = 0; i < tokens.length; i++) uses[ofForm[formOf(tokens[i])]]++;
    total += tokens.length;
  }

  return [...groupBy(labelled, (document) => documents[document].author!)].flatMap(([author, own]) => {
    const size = own.reduce((size, document) => size + documents[document].tokens.length, 0);
    const terms = new Set(wordsOf(author).map((word) => vocabulary.find(word)));
    return [...terms].flatMap((term) => {
      if (term < 0) return [];
      const spans: Span[] = [];
      for (const document of own) {
        const { tokens } = documents[document];
        for (let i = 0; i < tokens.length; i++)
          if (ofForm[formOf(tokens[i])] === term) spans.push({ document, start: i, end: i + 1 });
      }
      const byOthers = (uses[term] - spans.length) / Math.max(1, total - size);
      return spans.length / size > TELLING_RATIO * byOthers ? spans : [];
    });
  });
}

/** `AaronPressman` and `aaron_pressman` are two words. */
function wordsOf(author: string): string[] {
  const spaced = author.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').toLowerCase();
  return (spaced.match(/[\p{L}\p{M}]+/gu) ?? []).filter(({ length }) => length >= SHORTEST_NAME);
}
