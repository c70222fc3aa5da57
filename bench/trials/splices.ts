import { readFileSync, readdirSync } from 'node:fs';
import type { Document } from '../../src/engine/corpus/document.ts';
import { traceTimeline } from '../../src/engine/attribution/timeline.ts';
import { Attributor } from '../../src/engine/attribution/attributor.ts';
import { trainModel } from '../../src/engine/attribution/train.ts';
import { range } from '../../src/engine/numeric/arrays.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { shared } from '../measure.ts';
import { readRows, trainOf } from '../tasks.ts';

const TRIALS = 20;
const SPLICED_WORDS = 2000;
const TOLERANCE = 300;
/** A splice leaves this many of the host's words on either side. */
const MARGIN = 1000;

interface Book {
  author: string;
  text: string;
  /** Where each word begins. */
  starts: Int32Array;
}

/** Trains on bengali-twelve, and tries the timeline on the books of bengali-prose that it leaves out. */
export async function trySplices(): Promise<
  Record<'trials' | 'found' | 'exact' | 'books' | 'changed', number>
> {
  const training = readRows(trainOf('bengali-twelve')).map((row) => ({ name: '', ...row }));
  const attributor = new Attributor(await trainModel(training));
  const books = readUnseenBooks(training, attributor);
  const changesIn = (text: string): number[] =>
    traceTimeline(attributor, text)!
      .hands.slice(1)
      .map(({ firstWord }) => firstWord);

  const trials = range(TRIALS).map((seed) => {
    const { text, joins } = splice(books, new Random(seed + 1));
    const changes = changesIn(text);
    const isFound = joins.every((join) => changes.some((change) => Math.abs(change - join) <= TOLERANCE));
    return { isFound, isExact: isFound && changes.length === joins.length };
  });
  return {
    trials: TRIALS,
    found: trials.filter(({ isFound }) => isFound).length,
    exact: trials.filter(({ isExact }) => isExact).length,
    books: books.length,
    changed: books.filter(({ text }) => changesIn(text).length > 0).length,
  };
}

function readUnseenBooks(training: Document[], { lexicon }: Attributor): Book[] {
  const seen = new Set(training.map(({ author, work }) => `${author}/${work}.txt`));
  return readdirSync(shared('corpora/bengali-prose'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.txt') && !seen.has(path))
    .sort()
    .map((path) => {
      const text = readFileSync(shared('corpora/bengali-prose', path), 'utf8');
      const { tokens, starts } = lexicon.tokeniseWithPlaces(text);
      return { author: path.split('/')[0], text, starts: starts.filter((_, i) => lexicon.isWord(tokens[i])) };
    });
}

function splice(books: Book[], random: Random): { text: string; joins: number[] } {
  const host = books[random.below(books.length)];
  const others = books.filter(({ author }) => author !== host.author);
  const guest = others[random.below(others.length)];
  const at = MARGIN + random.below(host.starts.length - 2 * MARGIN);
  const from = random.below(guest.starts.length - SPLICED_WORDS);
  const passage = guest.text.slice(guest.starts[from], guest.starts[from + SPLICED_WORDS]);
  return {
    text: [host.text.slice(0, host.starts[at]), passage, host.text.slice(host.starts[at])].join(' '),
    joins: [at, at + SPLICED_WORDS],
  };
}
