/** Packs Adobe's character maps, as PDF.js ships them, for the PDF reader. */
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';

const FOLDER = 'node_modules/pdfjs-dist/cmaps';

const files = readdirSync(FOLDER).map((name) => [name, readFileSync(`${FOLDER}/${name}`)]);
writeFileSync(
  'src/io/readers/formats/cmaps.zip',
  zipSync(Object.fromEntries(files), { mtime: '2020-01-01' }),
);
