import type { Preprocessing, Wording } from '../../options/exploration.ts';
import type { Cleaning } from '../../options/features.ts';
import type { Corpus, Document } from '../corpus/document.ts';
import { prepare } from '../corpus/prepare.ts';
import type { Run } from '../numeric/run.ts';
import { placeAsWritten, tokeniseAsWritten } from '../text/as-written.ts';
import { spaceDashes } from '../text/cleaner.ts';
import { Lexicon } from '../text/lexicon.ts';
import type { PlacedTokens, Tokens } from '../text/tokens.ts';
import { dropLines } from './drop-lines.ts';

/** The documents as tokens, and the means to read another text alike. */
export interface Reading {
  lexicon: Lexicon;
  texts: Tokens[];
  tokenise(text: string): Tokens;
}

const NO_CLEANING = {
  styleOnly: false,
  lowerCase: false,
  dropPunctuation: false,
  dropDigits: false,
  joinHyphens: false,
  dropSpaces: false,
} satisfies Cleaning & { dropSpaces: boolean };

export async function readDocuments(
  { documents, asTyped }: Corpus,
  preprocessing: Preprocessing,
  run: Run,
): Promise<Reading> {
  if (preprocessing.asIs) return readAsWritten(documents);
  // As typed, a dash has a form of its own already.
  const markDashes = asTyped ? String : spaceDashes;
  const kept = documents.map((document) => ({
    ...document,
    text: markDashes(dropLines(document.text, preprocessing.dropLines)),
  }));
  const { lexicon, documents: prepared } = await prepare({ documents: kept, asTyped }, run);
  return {
    lexicon,
    texts: prepared.map(({ tokens }) => tokens),
    tokenise: (text) => lexicon.tokenise(markDashes(text)),
  };
}

export function readAsWritten(documents: readonly Document[]): Reading {
  const lexicon = new Lexicon();
  const tokenise = (text: string): Tokens => tokeniseAsWritten(lexicon, text);
  return { lexicon, texts: documents.map(({ text }) => tokenise(text)), tokenise };
}

/** Where the tokens of `readDocuments` stand in a text. */
export function placeTokens(
  text: string,
  preprocessing: Preprocessing,
  asTyped: boolean,
): Omit<PlacedTokens, 'tokens'> {
  return preprocessing.asIs
    ? placeAsWritten(text)
    : new Lexicon('', { asTyped }).tokeniseWithPlaces(dropLines(text, preprocessing.dropLines));
}

/** The settings with what `asIs` and `styleOnly` override. */
export function inEffect<S extends Wording>(settings: S): S {
  if (settings.asIs) return { ...settings, ...NO_CLEANING };
  // Half-masked compounds would be hundreds of rare features, each weighing as much as a function word.
  return settings.styleOnly ? { ...settings, joinHyphens: false } : settings;
}
