import { UserError, listNames } from '../../notice.ts';
import type { Document, Layers } from './document.ts';

export type Layer = keyof Layers;

/** The layer that a kind of features is counted in, if not the text. */
export function layerOf(kind: unknown): Layer | null {
  return kind === 'lemmas' || kind === 'tags' ? kind : null;
}

/** The documents with a layer for their text, for `tokeniseAsWritten`. All must have it. */
export function inLayer(layer: Layer | null, documents: readonly Document[]): readonly Document[] {
  if (!layer) return documents;
  const lacking = documents.filter(({ text, layers }) => !layers?.[layer] && text.trim() !== '');
  if (lacking.length === 0)
    return documents.map((document) => ({ ...document, text: document.layers?.[layer] ?? '' }));
  const names = listNames(lacking.map(({ name }) => name));
  throw layer === 'lemmas'
    ? new UserError('These texts have no lemmas: {{names}}. Give annotated files, such as CoNLL-U.', {
        names,
      })
    : new UserError('These texts have no tags: {{names}}. Give annotated files, such as CoNLL-U.', { names });
}
