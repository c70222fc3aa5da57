import { readFileSync, readdirSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { range } from '../../src/engine/numeric/arrays.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { Attributor, secondHandOf, timeline, trainModel, type Hand } from '../../src/index.ts';
import { shared } from '../measure.ts';
import { readRows, trainOf, type Row } from '../tasks.ts';

const CANDIDATES = [2, 2, 3, 4, 6, 12];
const TEXTS = 25;
/** In space-separated words. A splice leaves a margin of the host's on either side. */
const [TEXT, MARGIN, TOLERANCE] = [5000, 500, 300];
const ROSE_CHANGE = 48_293;
/** One window, since the curve is not under test. */
const NO_CURVE = { window: 100, step: 100_000 };

type Check = 'found1500' | 'found500' | 'covered' | 'split' | 'splitBooks' | 'outsiderNamed' | 'foreignFound';
export type Outcomes = Record<Check, boolean[]>;

interface Book {
  author: string;
  /** Each with the space after it. */
  words: string[];
}

/** Trains on subsets of a task's authors, and tries the timeline on their books that the task leaves out. */
export async function trySplices(task: 'bengali-twelve' | 'english-novels'): Promise<Outcomes> {
  const training = readRows(trainOf(task));
  const unseen = readUnseenBooks(task, training);
  const foreign = wordsOf(readRows(shared('timelines/rose/questions.jsonl'))[0].text);
  const random = new Random(1);
  const pick = <T>(items: T[]): T => items[random.below(items.length)];
  const cut = (words: string[], length: number): string[] => {
    const from = random.below(words.length - length);
    return words.slice(from, from + length);
  };
  const outcomes: Outcomes = {
    found1500: [],
    found500: [],
    covered: [],
    split: [],
    splitBooks: [],
    outsiderNamed: [],
    foreignFound: [],
  };

  for (const size of CANDIDATES) {
    const chosen = random.shuffle([...new Set(unseen.map(({ author }) => author))]).slice(0, size);
    const attributor = await trainOn(training.filter(({ author }) => chosen.includes(author)));
    const books = unseen.filter(({ author }) => chosen.includes(author));
    const outsiders = unseen.filter((book) => !books.includes(book));
    const handsOf = (words: string[]): Hand[] => timeline(attributor, words.join(''), NO_CURVE).hands;
    const splice = (host: Book, guest: string[], length: number): { hands: Hand[]; joins: number[] } => {
      const at = MARGIN + random.below(TEXT - length - 2 * MARGIN);
      const words = cut(host.words, TEXT - length).toSpliced(at, 0, ...cut(guest, length));
      return {
        hands: handsOf(words),
        joins: [at, at + length].map((join) => countWords(attributor, words.slice(0, join))),
      };
    };

    for (const _ of range(TEXTS)) {
      const host = pick(books);
      const guest = pick(books.filter(({ author }) => author !== host.author));
      const long = splice(host, guest.words, 1500);
      outcomes.found1500.push(isFound(long));
      if (isFound(long))
        outcomes.covered.push(
          ...long.joins.map((join) =>
            long.hands.some(({ firstWordInterval: [first, last] }) => first <= join && join <= last),
          ),
        );
      outcomes.found500.push(isFound(splice(host, guest.words, 500)));
      outcomes.split.push(handsOf(cut(host.words, TEXT)).length > 1);
      const alien = splice(host, foreign, 1500);
      outcomes.foreignFound.push(isFound(alien) && secondHandOf(alien)?.author === null);
      if (outsiders.length === 0) continue;
      const { hands } = splice(host, pick(outsiders).words, 1500);
      outcomes.outsiderNamed.push(
        hands.some(({ author, verdict }) => verdict === 'author' && author !== host.author),
      );
    }
    outcomes.splitBooks.push(...books.map(({ words }) => handsOf(words).length > 1));
  }
  return outcomes;
}

/** How far from Jean's first word the nearest start of his lies, and how many changes there are in all. */
export async function tryRose(): Promise<{ error: number; changes: number }> {
  const attributor = await trainOn(readRows(shared('timelines/rose/train.jsonl')));
  const [{ text }] = readRows(shared('timelines/rose/questions.jsonl'));
  const { hands } = timeline(attributor, text, NO_CURVE);
  const [longest] = hands.toSorted((a, b) => b.endWord - b.firstWord - (a.endWord - a.firstWord));
  return {
    error: longest.firstWord - countWords(attributor, wordsOf(text).slice(0, ROSE_CHANGE)),
    changes: hands.length - 1,
  };
}

function isFound({ hands, joins }: { hands: Hand[]; joins: number[] }): boolean {
  return joins.every((join) => hands.some(({ firstWord }) => Math.abs(firstWord - join) <= TOLERANCE));
}

async function trainOn(rows: Row[]): Promise<Attributor> {
  return new Attributor(await trainModel(rows.map((row) => ({ ...row, name: row.work }))));
}

function wordsOf(text: string): string[] {
  return text.match(/\S+\s*/g) ?? [];
}

function countWords({ lexicon }: Attributor, words: string[]): number {
  return lexicon.countWords(lexicon.tokenise(words.join('')));
}

function readUnseenBooks(task: string, training: Row[]): Book[] {
  const seen = new Set(training.map(({ author, work }) => `${author}/${work}.txt`));
  const files =
    task === 'english-novels'
      ? Object.entries(unzipSync(readFileSync(shared('corpora/english-novels.zip'))))
      : readdirSync(shared('corpora/bengali-prose'), { recursive: true, encoding: 'utf8' })
          .filter((path) => path.endsWith('.txt'))
          .sort()
          .map((path) => [path, readFileSync(shared('corpora/bengali-prose', path))] as const);
  return files
    .filter(([path]) => path.endsWith('.txt') && !seen.has(path))
    .map(([path, bytes]) => ({ author: path.split('/')[0], words: wordsOf(new TextDecoder().decode(bytes)) }))
    .filter(({ words }) => words.length > TEXT);
}
