import { groupBy, range, sum, totalLength } from '../numeric/arrays.ts';
import { PairIndex } from '../numeric/pair-index.ts';
import { NUMBER, type Lexicon } from '../text/lexicon.ts';
import { LINE_BREAK, formOf, gapOf, type Tokens } from '../text/tokens.ts';
import type { TokenisedDocument } from './document.ts';

/** The tokens of a document from `start` up to `end`. */
export interface Span {
  document: number;
  start: number;
  end: number;
}

/** A document's outer lines. Line i is its tokens from `starts[i]` up to `starts[i + 1]`, and reads as `ids[i]`. */
interface Lines {
  document: number;
  starts: number[];
  ids: number[];
}

/** By distinct line. */
interface Recurrence {
  /** In how many works it stands that are not copies of each other. */
  unrelated: Int32Array;
  /** Whether it is in a large share of one author's works, or of all. */
  habitual: Uint8Array;
  /** Whether some document has it twice, as a poem has its refrain. */
  refrain: Uint8Array;
}

/** Only this many tokens at each end are looked at: room for the longest licence. */
const OUTER_TOKENS = 6000;
/** Boilerplate starts within this many lines of an end, or of other boilerplate. */
const REACH = 12;
const AUTHOR_SHARE = 0.5;
const CORPUS_SHARE = 0.2;
/** A short line is boilerplate once it stands in this many works. */
const FEWEST_WORKS = 3;
const LEAST_WORDS = 5;
const LEAST_WORDS_IN_TWO_WORKS = 30;
const LONGEST_VERSE = 15;
/** Within this many lines of the top, a line of its own that ends without a stop is a byline or a heading. */
const BYLINE_LINES = 4;
const IMPRINT = /https?:|www\.|©|\w@\w|^copyright\b|all rights reserved|সর্বস্বত্ব/i;
const SPEECH = /^["'-] ?\p{L}/u;

/**
 * Headers and footers: whole lines near an end of a text that recur in other works. A refrain, a line of
 * dialogue or verse, and what near copies share are never boilerplate. `groupOf` comes from `findCopies`.
 */
export function findBoilerplate(
  lexicon: Lexicon,
  documents: readonly TokenisedDocument[],
  groupOf: Int32Array,
  fewestWorks = FEWEST_WORKS,
): Span[] {
  const index = new PairIndex();
  const lines = range(documents.length)
    .filter((document) => documents[document].author !== null && hasLines(documents[document].tokens))
    .map((document) => outerLines(lexicon, documents[document].tokens, document, index));
  const recurrence = recurrenceOf(lines, documents, groupOf, index.size);
  return lines
    .filter(({ ids }) => ids.some((id) => recurrence.habitual[id] === 1 || recurrence.unrelated[id] >= 3))
    .flatMap((own) => spansOf(lexicon, documents[own.document].tokens, own, recurrence, fewestWorks));
}

function hasLines(tokens: Tokens): boolean {
  for (let i = 1; i < tokens.length; i++) if (gapOf(tokens[i]) >= LINE_BREAK) return true;
  return false;
}

/** The middle of a long text counts as one line, which is like no other. Numbers are all alike, as years vary. */
function outerLines({ kinds }: Lexicon, tokens: Tokens, document: number, index: PairIndex): Lines {
  const starts = [0];
  const ids = [];
  for (let i = 0, hash = 0; i < tokens.length; i++) {
    if (i === OUTER_TOKENS && tokens.length > 2 * OUTER_TOKENS) {
      i = tokens.length - OUTER_TOKENS;
      hash = index.size;
    }
    const form = formOf(tokens[i]);
    hash = Math.imul((hash ^ (hash >>> 15)) + (kinds[form] === NUMBER ? -1 : form + 1), 0x9e3779b1);
    if (i + 1 < tokens.length && gapOf(tokens[i + 1]) < LINE_BREAK) continue;
    ids.push(index.add(hash, i + 1 - starts[starts.length - 1]));
    starts.push(i + 1);
    hash = 0;
  }
  return { document, starts, ids };
}

function recurrenceOf(
  all: Lines[],
  documents: readonly TokenisedDocument[],
  groupOf: Int32Array,
  count: number,
): Recurrence {
  const [works, unrelated, ofAuthor, lastAuthor, lastWork, lastDocument, firstGroup] = range(7).map(
    () => new Int32Array(count),
  );
  const [habitual, refrain] = range(2).map(() => new Uint8Array(count));
  const authors = [...groupBy(all, ({ document }) => documents[document].author).values()].map((own) => [
    ...groupBy(own, ({ document }) => documents[document].work).values(),
  ]);
  const common = Math.max(2, CORPUS_SHARE * totalLength(authors));
  // Marks count from 1, so that 0 is "not yet met".
  let work = 0;
  for (const [author, ownWorks] of authors.entries()) {
    const usual = Math.max(2, AUTHOR_SHARE * ownWorks.length);
    for (const parts of ownWorks) {
      work++;
      for (const { document, ids } of parts)
        for (const id of ids) {
          if (lastDocument[id] === document + 1) refrain[id] = 1;
          lastDocument[id] = document + 1;
          if (lastWork[id] === work) continue;
          lastWork[id] = work;
          ofAuthor[id] = lastAuthor[id] === author + 1 ? ofAuthor[id] + 1 : 1;
          lastAuthor[id] = author + 1;
          if (firstGroup[id] !== groupOf[document] + 1) unrelated[id]++;
          firstGroup[id] ||= groupOf[document] + 1;
          if (++works[id] >= common || ofAuthor[id] >= usual) habitual[id] = 1;
        }
    }
  }
  return { unrelated, habitual, refrain };
}

function spansOf(
  lexicon: Lexicon,
  tokens: Tokens,
  lines: Lines,
  recurrence: Recurrence,
  fewestWorks: number,
): Span[] {
  const { document, starts, ids } = lines;
  const { unrelated, habitual, refrain } = recurrence;
  const part = (from: number, to: number): Tokens => tokens.subarray(starts[from], starts[to]);
  const isImprint = (line: number): boolean => IMPRINT.test(lexicon.text(part(line, line + 1)));
  const recurs = (line: number): boolean =>
    habitual[ids[line]] === 1 || (unrelated[ids[line]] >= 3 && isImprint(line));
  const isVerse = (line: number, gapAt: number): boolean =>
    gapOf(tokens[starts[gapAt]]) === LINE_BREAK && lexicon.countWords(part(line, line + 1)) <= LONGEST_VERSE;

  const isBoilerplate = ([from, to]: number[]): boolean => {
    const block = range(to - from).map((i) => from + i);
    if (block.some(isImprint)) return true;
    const plain = block.filter(
      (line) => !refrain[ids[line]] && !SPEECH.test(lexicon.text(part(line, line + 1))),
    );
    const wordsIn = (least: number): number =>
      sum(
        plain.map((line) => (unrelated[ids[line]] >= least ? lexicon.countWords(part(line, line + 1)) : 0)),
      );
    if (wordsIn(2) >= LEAST_WORDS_IN_TWO_WORKS) return true;
    const inStanza = (from > 0 && isVerse(from - 1, from)) || (to < ids.length && isVerse(to, to));
    const isByline =
      to <= BYLINE_LINES && plain.every((line) => lexicon.isWord(tokens[starts[line + 1] - 1]));
    return wordsIn(fewestWorks) >= (inStanza ? LONGEST_VERSE : isByline ? 2 : LEAST_WORDS);
  };

  const blocks: number[][] = [];
  for (let line = 0; line < ids.length; line++) {
    if (!recurs(line)) continue;
    if (blocks.at(-1)?.[1] === line) blocks.at(-1)![1]++;
    else blocks.push([line, line + 1]);
  }
  const cut = new Set<number[]>();
  let [head, tail] = [0, ids.length];
  for (const block of blocks) {
    if (block[0] - head >= REACH || !isBoilerplate(block)) continue;
    cut.add(block);
    head = block[1];
  }
  for (const block of blocks.toReversed()) {
    if (tail - block[1] >= REACH || !isBoilerplate(block)) continue;
    cut.add(block);
    tail = block[0];
  }
  return blocks
    .filter((block) => cut.has(block) && block[1] - block[0] < ids.length)
    .map(([from, to]) => ({ document, start: starts[from], end: starts[to] }));
}
