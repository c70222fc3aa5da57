import { UserError, listNames } from '../../notice.ts';
import { concatenate, groupBy, sum } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { formOf, type Tokens } from '../text/tokens.ts';
import type { TokenisedDocument } from './document.ts';

export interface LabelledText {
  /** Index into `authors`. */
  author: number;
  /** Texts with the same number stay on one side of a fold. Unique across authors. */
  work: number;
  /** Index of the document that this is, or is a part of. */
  document: number;
  tokens: Tokens;
}

export interface TrainingSet {
  lexicon: Lexicon;
  authors: string[];
  texts: LabelledText[];
}

/** The documents that have an author and a word, with the authors in code unit order. */
export function toTrainingSet(lexicon: Lexicon, documents: readonly TokenisedDocument[]): TrainingSet {
  const usable = documents.flatMap(({ author, work, tokens }, document) =>
    author !== null && tokens.some((token) => lexicon.isWord(token))
      ? [{ author, work, tokens, document }]
      : [],
  );
  const authors = [...new Set(usable.map(({ author }) => author))].sort();
  const wordless = documents.flatMap(({ author, tokens }) =>
    authors.length < 2 && author !== null && !authors.includes(author) && tokens.length > 0 ? author : [],
  );
  if (wordless.length > 0)
    throw new UserError(
      'The texts of {{names}} have no words, only numbers, emoji or marks. Add texts with words.',
      {
        names: listNames(wordless),
      },
    );
  if (authors.length === 0) throw new UserError('No text has an author. Add texts by at least two authors.');
  if (authors.length === 1) {
    throw new UserError('All texts are by one author, {{author}}. Add a text by at least one more.', {
      author: authors[0],
    });
  }

  const authorIds = new Map(authors.map((author, id) => [author, id]));
  const workIds = new Map<string, number>();
  const texts = usable.map(({ author: name, work, tokens, document }) => {
    const author = authorIds.get(name)!;
    const key = `${author} ${work}`;
    if (!workIds.has(key)) workIds.set(key, workIds.size);
    return { author, work: workIds.get(key)!, document, tokens };
  });
  return { lexicon, authors, texts };
}

/** Each author's texts, by author index. */
export function textsByAuthor({ authors, texts }: TrainingSet): LabelledText[][] {
  const groups = authors.map((): LabelledText[] => []);
  for (const text of texts) groups[text.author].push(text);
  return groups;
}

export function worksOf(texts: LabelledText[]): LabelledText[][] {
  return [...groupBy(texts, ({ work }) => work).values()];
}

export function sizeOf(texts: readonly { tokens: Tokens }[]): number {
  return sum(texts.map(({ tokens }) => tokens.length));
}

/** The same set with its texts end to end in one array, which crosses to a thread whole and gives each piece a place. */
export function inOneArray(set: TrainingSet): TrainingSet {
  const all = concatenate(set.texts.map(({ tokens }) => tokens));
  let end = 0;
  return {
    ...set,
    texts: set.texts.map((text) => ({ ...text, tokens: all.subarray(end, (end += text.tokens.length)) })),
  };
}

/** By form: its uses. */
export function countForms({ texts, lexicon }: TrainingSet): Float64Array {
  const uses = new Float64Array(lexicon.forms.size);
  for (const { tokens } of texts) addUses(tokens, uses);
  return uses;
}

function addUses(tokens: Tokens, uses: Float64Array): void {
  for (let i = 0; i < tokens.length; i++) uses[formOf(tokens[i])]++;
}
