import { groupBy } from '../numeric/arrays.ts';
import type { TokenisedDocument } from './document.ts';
import { sizeOf } from './training-set.ts';

/** An equal part of `tokens` for each author: documents spread evenly over theirs, and the middle of long ones. They are copies. */
export function excerpts(documents: readonly TokenisedDocument[], tokens: number): TokenisedDocument[] {
  const byAuthor = [...groupBy(documents, ({ author }) => author).values()];
  const allowance = tokens / byAuthor.length;
  return byAuthor.flatMap((own) => {
    const step = Math.max(1, Math.floor(Math.min(sizeOf(own) / allowance, own.length / 10)));
    const picked = own.filter((_, i) => i % step === 0);
    const share = Math.min(1, allowance / sizeOf(picked));
    return picked.map((document) => {
      const margin = Math.floor((document.tokens.length * (1 - share)) / 2);
      return { ...document, tokens: document.tokens.slice(margin, document.tokens.length - margin) };
    });
  });
}
