import type { Layers } from '../../engine/corpus/document.ts';
import { Lexicon } from '../../engine/text/lexicon.ts';
import { cleanLayout } from './layout.ts';

/** Noncharacters, which no text holds. */
const ANNOTATION = /\ufdd1([^\ufdd1-\ufdd3]*)\ufdd2([^\ufdd1-\ufdd3]*)\ufdd3/g;
const NONE = '_';

/** To be written in front of a word. It then keeps its place through any cutting and cleaning of the text. */
export function annotation(lemma = '', tag = ''): string {
  const item = (value: string): string => (value === NONE ? '' : value.trim().replace(/\s+/g, '_'));
  return `\ufdd1${item(lemma)}\ufdd2${item(tag)}\ufdd3`;
}

export function withoutAnnotations(annotated: string): string {
  return annotated.replace(ANNOTATION, '');
}

/** Parts a text from its annotations, each of which goes to the token that its word begins in. */
export function toLayers(annotated: string, lexicon?: Lexicon): { text: string; layers?: Layers } {
  if (!annotated.includes('\ufdd1')) return { text: annotated };
  const words: { start: number; lemma: string; tag: string }[] = [];
  let removed = 0;
  const text = cleanLayout(annotated).replace(ANNOTATION, (all, lemma: string, tag: string, at: number) => {
    words.push({ start: at - removed, lemma, tag });
    removed += all.length;
    return '';
  });
  const { ends } = (lexicon ?? new Lexicon()).tokeniseWithPlaces(text);

  const layerOf = (key: 'lemma' | 'tag'): string | undefined => {
    if (!words.some((word) => word[key])) return undefined;
    let next = 0;
    return Array.from(ends, (end) => {
      const items = [];
      while (next < words.length && words[next].start < end) items.push(words[next++][key]);
      return items.filter(Boolean).join('+') || NONE;
    }).join(' ');
  };
  const [lemmas, tags] = [layerOf('lemma'), layerOf('tag')];
  return lemmas || tags ? { text, layers: { ...(lemmas && { lemmas }), ...(tags && { tags }) } } : { text };
}
