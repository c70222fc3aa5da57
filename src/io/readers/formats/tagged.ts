import { notice } from '../../../notice.ts';
import { annotation, toLayers } from '../layers.ts';
import { prose, type OpenFile, type Prose } from '../source.ts';

/** The Penn, CLAWS and universal tags are capitals or punctuation. The Brown corpus and Chinese ones are small. */
const TAG = String.raw`([A-Z][A-Za-z\d$+*_:-]{0,15}?|[a-z][a-z\d$+*-]{0,11}|-[A-Z]{3}-|[^\s\w]{1,2})`;
const STYLES = [`_${TAG}`, `/${TAG}`, String.raw`\\${TAG}`, String.raw`\|${TAG}`, `<${TAG}>`].map(
  (tag) => new RegExp(String.raw`^(\S{1,100}?)${tag}$`),
);
/** A line for each word: with its tag and lemma, as TreeTagger writes it, or with tags of several kinds. */
const COLUMN_STYLES = [
  /^([^\t\n ]{1,100})\t([A-Z$][^\t\n ]{0,15}|[^\s\w]{1,2})\t(?!O$|[BIES]-[A-Z])([^\t\n]{1,100})$/,
  /^(\S{1,100})[\t ]+([A-Z$-][A-Z\d$_+|-]{0,15}|[^\s\w]{1,2})(?:[\t ]+(?:[A-Z_-]+|[BIES]-\S+)){0,3}$/,
];
/** Lines around the sentences, such as `<Sentence id=1>`. */
const STRUCTURE = /^(?:<[^<>\n]*>|-DOCSTART-.*)[ \t]*\r?$\n?/gm;
const TREE = /^(?:\*x\*.*\s*)*\(\s*\(?[A-Z][^\s()]*\s*\([A-Z]/;
const LEAF = /\(([^\s()]+) ([^\s()]+)\)/g;
const LEAST_TAGGED = 0.9;
const FEWEST_WORDS = 4;

/** A tagger's or a parser's output: `word_TAG`, `word/TAG`, a line for each word, or trees. Undefined for any other text. */
export function readTagged(text: string, file: OpenFile): Prose | undefined {
  const start = text.slice(0, 1000).replace(STRUCTURE, '');
  const annotated = TREE.test(start.trimStart()) ? leavesOf(text) : taggedWords(text, start);
  if (!annotated) return undefined;
  file.warn(notice('Its words carry tags. The words are the text, and the tags were kept apart.'));
  return { ...prose(''), ...toLayers(annotated.trim()) };
}

function taggedWords(text: string, start: string): string | undefined {
  const fits = (style: RegExp, items: string[] | null): boolean =>
    items !== null &&
    items.length >= FEWEST_WORDS &&
    items.filter((item) => style.test(item.trimEnd())).length >= LEAST_TAGGED * items.length;
  const inLine = /[_/\\|<]/.test(start)
    ? STYLES.find((style) => fits(style, start.match(/\S+/g)))
    : undefined;
  // Short lines in capitals are no columns.
  const lines = /[\p{Ll}\p{Lo}]/u.test(start) ? start.match(/\S.*/g) : null;
  const style = inLine ?? COLUMN_STYLES.find((columns) => fits(columns, lines));
  if (!style) return undefined;
  return text.replace(STRUCTURE, '').replace(inLine ? /\S+/g : /.+\r?\n?/g, (item) => {
    const [, word, tag, lemma] = style.exec(item.trim()) ?? [];
    return word === undefined
      ? item
      : annotation(lemma === '<unknown>' ? '' : lemma, tag) + word + (inLine ? '' : ' ');
  });
}

/** Without the Penn Treebank's traces, and with its names for brackets undone. */
function leavesOf(trees: string): string {
  const leaves = [...trees.matchAll(LEAF)].filter(([, tag]) => tag !== '-NONE-');
  const spell = (word: string): string => word.replace(/^-L[RSC]B-$/, '(').replace(/^-R[RSC]B-$/, ')');
  return leaves.map(([, tag, word]) => annotation('', tag) + spell(word)).join(' ');
}
