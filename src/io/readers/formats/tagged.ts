import { notice } from '../../../notice.ts';
import { annotation, toLayers } from '../layers.ts';
import { prose, type OpenFile, type Prose } from '../source.ts';

/** The Penn, CLAWS and universal tags are capitals or punctuation. The Brown corpus and Chinese ones are small. */
const TAG = String.raw`([A-Z][A-Za-z\d$+*_-]{0,15}?|[a-z][a-z\d$+*-]{0,11}|-[A-Z]{3}-|[^\s\w]{1,2})`;
const STYLES = ['_', '/'].map((mark) => new RegExp(String.raw`^(\S{1,100}?)${mark}${TAG}$`));
/** TreeTagger's and the corpus managers' lines: a word, its tag and its lemma. */
const VERTICAL = /^([^\t\n ]{1,100})\t([A-Z$][^\t\n ]{0,15}|[^\s\w]{1,2})\t([^\t\n]{1,100})$/;
const LEAST_TAGGED = 0.9;
const FEWEST_WORDS = 4;

/** A tagger's output: `word_TAG`, `word/TAG`, or a line for each word. Undefined for any other text. */
export function readTagged(text: string, file: OpenFile): Prose | undefined {
  const start = text.slice(0, 1000);
  if (!/[_/\t]/.test(start)) return undefined;
  const fits = (style: RegExp, items: string[] | null): boolean =>
    items !== null &&
    items.length >= FEWEST_WORDS &&
    items.filter((item) => style.test(item)).length >= LEAST_TAGGED * items.length;
  const words = start.match(/\S+/g);
  const style = STYLES.find((candidate) => fits(candidate, words));
  if (!style && !(start.includes('\t') && fits(VERTICAL, start.match(/^[^<\s].*/gm)))) return undefined;

  const annotate = (item: string): string => {
    const [, word, tag, lemma] = (style ?? VERTICAL).exec(item.trim()) ?? [];
    if (word === undefined) return style || !item.startsWith('<') ? item : '';
    return annotation(lemma === '<unknown>' ? '' : lemma, tag) + word + (style ? '' : ' ');
  };
  file.warn(notice('Its words carry tags. The words are the text, and the tags were kept apart.'));
  return { ...prose(''), ...toLayers(text.replace(style ? /\S+/g : /.+\r?\n?/g, annotate).trim()) };
}
