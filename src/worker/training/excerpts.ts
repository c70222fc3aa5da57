import { group, sum } from 'd3-array';
import type { Document } from '../../engine/corpus/document.ts';

/** An equal part of `characters` for each author: documents spread evenly over theirs, and the middle of long ones. */
export function excerpts(documents: Document[], characters: number): Document[] {
  const byAuthor = [...group(documents, ({ author }) => author).values()];
  const allowance = characters / byAuthor.length;
  return byAuthor.flatMap((own) => {
    const step = Math.max(1, Math.floor(Math.min(lengthOf(own) / allowance, own.length / 10)));
    const picked = own.filter((_, i) => i % step === 0);
    const share = Math.min(1, allowance / lengthOf(picked));
    return picked.map((document) => {
      const margin = Math.floor((document.text.length * (1 - share)) / 2);
      return { ...document, text: document.text.slice(margin, document.text.length - margin) };
    });
  });
}

export function lengthOf(documents: Document[]): number {
  return sum(documents.map(({ text }) => text.length));
}
