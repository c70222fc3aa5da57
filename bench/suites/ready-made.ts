import { readFileSync, statSync } from 'node:fs';
import { AUTHORS, READY_MADE, buildReadyMade, readBooks } from '../../scripts/ready-made.ts';
import { toJsonLines } from '../generated.ts';
import { hasShared, scratch, shared, type Suite, type Table } from '../measure.ts';
import { withPage } from '../page.ts';
import { score, share } from '../score.ts';
import { readRows, testsOf } from '../tasks.ts';

const suite: Suite = async function* () {
  yield await firstAnswer();
  if (hasShared) yield await accuracy();
};
export default suite;

async function firstAnswer(): Promise<Table> {
  const milliseconds = await withPage(async (page) => {
    const sample = page.getByRole('button', { name: 'Twelve Bengali authors' });
    await sample.waitFor();
    const start = performance.now();
    await sample.dispatchEvent('click');
    // A locator's wait backs off to half a second between looks.
    await page.waitForFunction(() => document.querySelector('.text-box textarea'));
    await page
      .getByLabel('Text to attribute')
      .fill(readFileSync('public/samples/bengali-authors.txt', 'utf8'));
    await page.waitForFunction(() => document.querySelector('[data-verdict]'));
    return performance.now() - start;
  });
  return {
    title: 'as shipped, on a first visit',
    header: ['MB', 'From the click to the verdict on a pasted text, ms'],
    rows: [[megabytes(statSync(READY_MADE).size), Math.round(milliseconds)]],
  };
}

async function accuracy(): Promise<Table> {
  const tests = testsOf('bengali-twelve').map(({ name, path }) => ({
    name,
    rows: readRows(path).map((row) => ({ ...row, name: row.work, author: AUTHORS[row.author] })),
  }));
  const heldOut = new Set(tests.flatMap(({ rows }) => rows.map(keyOf)));
  const all = await readBooks(shared('corpora/bengali-prose'));
  const books = all.filter((book) => !heldOut.has(keyOf(book)));
  if (books.length + heldOut.size !== all.length) throw new Error('A book to hold out is not in the corpus.');

  const bytes = await buildReadyMade(books);
  const model = scratch('ready-made.lekhok-model', bytes);
  return {
    title: `built from ${books.length} books (${megabytes(bytes.length)} MB), on passages of the other ${heldOut.size}`,
    header: ['Test', 'Macro-F1', 'Calibration error', 'Verdict “author”', 'Of those, right'],
    rows: tests.map(({ name, rows }) => [
      name,
      ...score(model, scratch('ready-made.jsonl', toJsonLines(rows))).map(share),
    ]),
  };
}

function megabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(2);
}

/** A file's name and a task's row may part a title's words differently. */
function keyOf({ author, work }: { author: string | null; work: string }): string {
  return `${author} ${work}`.normalize().replaceAll('_', ' ');
}
