/** Compiles each `name.as.ts` under src that no other imports to `name.wasm.ts`, a module that holds the WebAssembly bytes. */
import { readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const MOST_INLINED = 150;
/** Those of all modules must fit in what src/engine/numeric/wasm.ts reserves. */
const CONSTANTS_BYTES = 6144;

const modified = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** The file and all that it imports. */
function sourcesOf(path: string): string[] {
  const imports = [...readFileSync(path, 'utf8').matchAll(/from '(\..*?)(?:\.ts)?';/g)];
  return [path, ...imports.flatMap(([, name]) => sourcesOf(join(dirname(path), `${name}.ts`)))];
}

const kernels = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.as.ts'))
  .sort()
  .map((name) => sourcesOf(join('src', name)));
const lastChange = Math.max(...[import.meta.filename, ...kernels.flat()].map(modified));
const imported = new Set(kernels.flatMap((sources) => sources.slice(1)));

for (const [i, sources] of kernels.filter(([source]) => !imported.has(source)).entries()) {
  const [source] = sources;
  const target = source.replace(/\.as\.ts$/, '.wasm.ts');
  if (modified(target) > lastChange) continue;

  const { main } = await import('assemblyscript/asc');
  const { default: binaryen } = await import('assemblyscript/binaryen');
  const flags = '-O3 --enable simd --runtime stub --importMemory --noAssert --use abort= -o out.wasm';
  // V8 inlines no WebAssembly call, so every helper is inlined here.
  binaryen.setAlwaysInlineMaxSize(MOST_INLINED);
  // Modules share a memory, so each has its own place there for constants, such as the tables of a logarithm.
  const base = ['--memoryBase', `${(i + 1) * CONSTANTS_BYTES}`];
  const { error } = await main([source, ...flags.split(' '), ...base], {
    stderr: process.stderr,
    writeFile: (_, bytes) => writeFileSync(target, `export default Uint8Array.of(${bytes.toString()});\n`),
  });
  if (error) throw error;
}
