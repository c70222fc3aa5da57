/** Problems without a line-up: piles to group, classes to check, and texts with one hand or two. */
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import type { Document } from '../src/index.ts';
import { groupBy, range } from '../src/engine/numeric/arrays.ts';
import type { Random } from '../src/engine/numeric/random.ts';
import { Lexicon } from '../src/engine/text/lexicon.ts';
import { readAddresses } from './addresses.ts';
import { shared } from './measure.ts';
import { cut, wordsOf } from './passages.ts';
import { readRows, trainOf, type Row } from './tasks.ts';

/** Each writer's texts. */
export type Writers = Row[][];

/** Numbers are fitted on the first and reported on the second. They share no writer. */
export type Half = 'fitting' | 'reporting';

/** Passages are drawn from the start of a long work. */
const OPENING_CHARACTERS = 150_000;

/** The corpora of one half. A corpus that serves both gives each every other writer. */
export function corporaOf(half: Half) {
  const isFitting = half === 'fitting';
  const byWriter = (rows: Row[]): Writers =>
    [...groupBy(rows, ({ author }) => author)].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, own]) => own);
  const halved = (rows: Row[]): Writers => byWriter(rows).filter((_, i) => i % 2 === Number(!isFitting));
  const languages = isFitting ? ['deu', 'pol', 'hun'] : ['eng', 'por'];
  const bengali = halved(readFolders(shared('corpora/bengali-prose')));
  return {
    novels: Object.fromEntries(
      languages.map((language) => [language, byWriter(readRows(shared(`pools/novels-${language}.jsonl`)))]),
    ),
    bengali,
    essays: halved(readRows(trainOf('essays'))),
    news: halved(readRows(trainOf('reuters-c50'))),
    students: halved(readRows(shared('pools/students.jsonl'))),
    addresses: halved(readAddresses()),
    books: halved(readBooks()),
  };
}

export type Corpora = ReturnType<typeof corporaOf>;

export interface PileShape {
  writers: number;
  texts: number;
  /** Of each passage, or the least and the most. Without it, whole texts. */
  words?: number | [number, number];
  /** Otherwise each text is of another work, as far as there are works. */
  mayShareWorks?: boolean;
}

/** Every writer has a text, and the rest fall to them at random. `author` holds the truth. */
export function drawPile(writers: Writers, shape: PileShape, random: Random): Row[] {
  const { words, mayShareWorks } = shape;
  const [least, most] = typeof words === 'number' ? [words, words] : (words ?? [Infinity, Infinity]);
  const stocks = draw(writers, shape.writers, random).map((own) =>
    random.shuffle(
      own.flatMap((row) => {
        const passages = words ? cut({ ...row, text: row.text.slice(0, OPENING_CHARACTERS) }, most) : [row];
        return draw(passages, mayShareWorks ? shape.texts : 1, random);
      }),
    ),
  );
  const pile = stocks.map((stock) => stock.pop()!);
  for (let left; pile.length < shape.texts && (left = stocks.filter(({ length }) => length > 0)).length > 0;)
    pile.push(left[random.below(left.length)].pop()!);
  const shorten = (row: Row): Row => cut(row, Math.floor(least * (most / least) ** random.next()))[0];
  return random.shuffle(least < most ? pile.map(shorten) : pile);
}

/** With nothing that tells the writer, or the work unless it is to be the `assignment`. */
export function unsigned(rows: Row[], withAssignment = false): Document[] {
  return rows.map(({ text, work }, i) => ({
    name: `${i}`,
    author: null,
    work: `${i}`,
    text,
    fields: withAssignment ? { assignment: work } : undefined,
  }));
}

export interface ClassShape {
  students: number;
  earlier: number;
  /** How many of the new texts are by writers outside the class. */
  outsiders: number;
  words?: number;
}

/** Where all writers have the same works, the new texts are on one of them. */
export function drawClass(
  writers: Writers,
  { students, earlier, outsiders, words }: ClassShape,
  random: Random,
) {
  const order = random.shuffle(range(earlier < 4 ? 4 : earlier + 1));
  const drawn = draw(
    writers.filter(({ length }) => length > earlier),
    students + outsiders,
    random,
  ).map((own) => {
    const sorted = own.toSorted((a, b) => (a.work < b.work ? -1 : 1));
    return order.flatMap((i) => sorted[i] ?? []).map((row) => (words ? cut(row, words)[0] : row));
  });
  const filed = ({ text }: Row, student: number, i: number): Document => ({
    name: `${student}-${i}`,
    author: `student ${student}`,
    work: `${student}-${i}`,
    text,
  });
  return {
    known: range(students).flatMap((s) =>
      random.shuffle(drawn[s].slice(1, earlier + 1)).map((row, i) => filed(row, s, i + 1)),
    ),
    claims: range(students).map((s) => filed(drawn[s < outsiders ? students + s : s][0], s, 0)),
    isOwn: range(students).map((s) => s >= outsiders),
  };
}

/** A text, and the words at which another writer's parts of it begin and end. */
export interface Spliced {
  text: string;
  edges?: number[];
}

/** Where the second hand stands: anywhere, to the end as a continuation, or in two places. */
export type Placing = 'insert' | 'ending' | 'twice';

/** A stretch of a work, with `inserted` of its words by another writer. Null if no work is long enough. */
export function drawText(
  writers: Writers,
  words: number,
  inserted: number,
  random: Random,
  placing: Placing = 'insert',
): Spliced | null {
  const stretchOf = (rows: Row[], length: number): { author: string; words: string[] } | null => {
    const [row] = draw(
      rows.filter((one) => wordsOf(one).length >= length),
      1,
      random,
    );
    const start = row && random.below(wordsOf(row).length - length + 1);
    return row ? { author: row.author, words: wordsOf(row).slice(start, start + length) } : null;
  };
  const host = stretchOf(writers.flat(), words - inserted);
  if (!host || inserted === 0) return host && { text: host.words.join('') };
  const guest = stretchOf(
    writers.flat().filter(({ author }) => author !== host.author),
    inserted,
  );
  if (!guest) return null;
  const anywhere = (share: number): number => random.below(Math.round(share * host.words.length) + 1);
  const places = {
    insert: [anywhere(1)],
    ending: [host.words.length],
    twice: [anywhere(0.4), host.words.length - anywhere(0.4)],
  }[placing];
  const parts = places
    .flatMap((at, i) => [
      host.words.slice(places[i - 1] ?? 0, at),
      guest.words.slice((i * inserted) / places.length, ((i + 1) * inserted) / places.length),
    ])
    .map((part) => part.join('').replace(/\S$/, '$& '));
  let word = 0;
  return {
    text: parts.join('') + host.words.slice(places.at(-1)).join(''),
    edges: parts.map((part) => (word += countWords(part))),
  };
}

/** One writer's text, with its dialogue gathered in one place: the hardest case of dialogue against narration. */
export function withDialogueGathered({ text }: Spliced): Spliced | null {
  const paragraphs = text.split(/(?<=\n)(?=\S)/);
  const [dialogue, narration] = [true, false].map((side) =>
    paragraphs.filter((paragraph) => /^["“„»«‘'—–-]/.test(paragraph) === side),
  );
  if (Math.min(dialogue.join('').length, narration.join('').length) < text.length / 6) return null;
  return {
    text: narration.toSpliced(narration.length >> 1, 0, `${dialogue.join('').trimEnd()}\n\n`).join(''),
  };
}

/** Whether the changes found are those of the insert, each within `tolerance` words. One that near an end may be missing. */
export function findsInsert(
  changes: number[],
  { edges }: Spliced,
  words: number,
  tolerance: number,
): boolean {
  const isNear = (word: number, places: number[]): boolean =>
    places.some((place) => Math.abs(place - word) <= tolerance);
  return (
    changes.length > 0 &&
    changes.every((change) => isNear(change, edges!)) &&
    edges!.every((edge) => isNear(edge, [0, words, ...changes]))
  );
}

/** BCubed F (Bagga and Baldwin 1998). */
export function bCubed(found: unknown[], truth: unknown[]): number {
  let [precision, recall] = [0, 0];
  for (const members of groupBy(found.keys(), (i) => found[i]).values())
    for (const [writer, own] of groupBy(members, (i) => truth[i])) {
      precision += own.length ** 2 / members.length / found.length;
      recall += own.length ** 2 / truth.filter((other) => other === writer).length / found.length;
    }
  return (2 * precision * recall) / (precision + recall);
}

export function draw<T>(items: T[], count: number, random: Random): T[] {
  return random.shuffle([...items]).slice(0, count);
}

function countWords(text: string): number {
  const lexicon = new Lexicon();
  return lexicon.countWords(lexicon.tokenise(text));
}

function readFolders(root: string): Row[] {
  return readdirSync(root).flatMap((author) =>
    readdirSync(join(root, author)).map((work) => ({
      author,
      work,
      text: readFileSync(join(root, author, work), 'utf8'),
    })),
  );
}

function readBooks(): Row[] {
  return Object.entries(unzipSync(readFileSync(shared('corpora/english-novels.zip'))))
    .filter(([path]) => path.endsWith('.txt'))
    .map(([work, bytes]) => ({ author: work.split('/').at(-2)!, work, text: strFromU8(bytes) }));
}
