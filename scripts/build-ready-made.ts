/** `npm run ready-made -- BOOKS` rebuilds the model of twelve Bengali authors. See samples/README.md. */
import { writeFileSync } from 'node:fs';
import { MOST_BYTES, READY_MADE, buildReadyMade, readBooks } from './ready-made.ts';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder of the books: npm run ready-made -- BOOKS');

const books = await readBooks(folder);
const bytes = await buildReadyMade(books);
if (bytes.length > MOST_BYTES)
  throw new Error(`The model takes ${bytes.length} bytes, and may take ${MOST_BYTES}. Give it less text.`);
writeFileSync(READY_MADE, bytes);
console.log(`Wrote ${READY_MADE}: ${books.length} books, ${bytes.length} bytes.`);
