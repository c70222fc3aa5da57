import { findBoilerplate } from '../corpus/boilerplate.ts';
import { withoutSpans } from '../corpus/screening.ts';
import { groupBy, range } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';

/**
 * Cuts the bylines, headers and footers that stand on both sides of a case. Training waits for a third work
 * before it calls a short line boilerplate, but here two are all there is, and the line would count as style.
 */
export function cutSharedLines(lexicon: Lexicon, known: Tokens[], questioned: Tokens[]): Tokens[][] {
  const documents = [known, questioned].flatMap((texts, side) =>
    texts.map((tokens) => ({ name: '', author: '', work: String(side), tokens })),
  );
  const spans = findBoilerplate(lexicon, documents, Int32Array.from(range(documents.length)), 2);
  const spansOf = groupBy(spans, ({ document }) => document);
  const cut = documents.map(({ tokens }, i) =>
    spansOf.has(i) ? withoutSpans(tokens, spansOf.get(i)!) : tokens,
  );
  return [cut.slice(0, known.length), cut.slice(known.length)];
}
