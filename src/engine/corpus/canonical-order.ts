import { range } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { formOf, type Tokens } from '../text/tokens.ts';
import { namesNoWork, type TokenisedDocument } from './document.ts';

const ROW_NAME = /:\d+$/;
const LONGEST_NUMBER = 16;

/**
 * The documents' indexes in an order that owes nothing to the one they came in, so that one corpus gives one model.
 * Names often follow time, which folds should respect, so they count first. A row's number is no name.
 */
export function canonicalOrder(lexicon: Lexicon, documents: readonly TokenisedDocument[]): number[] {
  const keys = documents.map((document) => {
    const { author, work, name, otherWriter } = document;
    const names = `${namesNoWork(document) ? '' : work}\0${ROW_NAME.test(name) ? '' : name}`;
    // Candidates come first, then other writers, then the texts to attribute.
    return `${author === null ? 2 : +!!otherWriter}${author}\0${names.replace(/\p{Nd}+/gu, (digits) => digits.padStart(LONGEST_NUMBER, '0'))}`;
  });
  const hashes: number[] = [];
  const hashOf = (document: number): number =>
    (hashes[document] ??= hashOfText(lexicon.forms.hashes, documents[document].tokens));
  return range(documents.length).sort((a, b) =>
    keys[a] === keys[b] ? hashOf(a) - hashOf(b) : keys[a] < keys[b] ? -1 : 1,
  );
}

/** Of the cleaned spellings, since ids follow the order of reading and raw text the typesetting. */
function hashOfText(hashOfForm: Int32Array, tokens: Tokens): number {
  let hash = tokens.length;
  for (let i = 0; i < tokens.length; i++)
    hash = Math.imul((hash ^ (hash >>> 15)) + hashOfForm[formOf(tokens[i])], 0x9e3779b1);
  return hash;
}
