/** `npm run bench` runs every suite; `npm run bench -- NAME…` runs those. */
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { cpus } from 'node:os';
import { printLine, printTable } from '../src/cli/terminal.ts';
import { hasPeers, hasShared, type Suite } from './measure.ts';

// The terminal's tables load a library by `require`, which only the bundle would have.
globalThis.require = createRequire(import.meta.url);

const asked = process.argv.slice(2);
const suites = readdirSync('bench/suites')
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.slice(0, -3));

printLine(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
if (!hasPeers) printLine(`No ${hasShared ? 'peers' : 'shared corpora'}: see docs/benchmarks.md to add them.`);

for (const name of asked.length > 0 ? asked : suites) {
  const suite: Suite = (await import(`./suites/${name}.ts`)).default;
  for await (const { title, header, rows } of suite()) {
    printLine();
    printLine(`${name}: ${title}`);
    printTable({ columns: header.map((label) => ({ label })), rows });
  }
}
