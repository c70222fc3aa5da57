import type { TokenisedDocument } from '../corpus/document.ts';
import { tieCopiedWorks } from '../corpus/tied-works.ts';
import type { TrainingSet } from '../corpus/training-set.ts';
import { groupBy } from '../numeric/arrays.ts';

/** Writers who are no candidates. Every fold trains on them, as `trainModel` does, and none scores them. */
export type OtherWriters = Omit<TrainingSet, 'lexicon'>;

/** `wanted` are indices of `documents`. Their works are numbered past any candidate's. */
export function otherWritersOf(
  { lexicon }: TrainingSet,
  documents: readonly TokenisedDocument[],
  wanted: number[],
  groupOf: Int32Array,
): OtherWriters {
  const usable = wanted.filter((document) => lexicon.countWords(documents[document].tokens) > 0);
  const byWriter = groupBy(usable, (document) => documents[document].author!);
  const authors = [...byWriter.keys()].sort();
  let work = -1;
  const texts = authors.flatMap((name, author) =>
    [...groupBy(byWriter.get(name)!, (document) => documents[document].work).values()].flatMap((parts) => {
      work++;
      return parts.map((document) => ({ author, work, document, tokens: documents[document].tokens }));
    }),
  );
  const tied = tieCopiedWorks({ lexicon, authors, texts }, groupOf).texts;
  return { authors, texts: tied.map((text) => ({ ...text, work: documents.length + text.work })) };
}

/** They follow the candidates. */
export function withOtherWriters(set: TrainingSet, others: OtherWriters): TrainingSet {
  const texts = others.texts.map((text) => ({ ...text, author: set.authors.length + text.author }));
  return { ...set, authors: [...set.authors, ...others.authors], texts: [...set.texts, ...texts] };
}
