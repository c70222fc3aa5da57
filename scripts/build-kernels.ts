/** Compiles each `name.as.ts` under src that no other imports to `name.wasm.ts`, a module that holds the WebAssembly bytes. */
import { readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const modified = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** The file and all that it imports. */
function sourcesOf(path: string): string[] {
  const imports = [...readFileSync(path, 'utf8').matchAll(/from '(\..*?)(?:\.ts)?';/g)];
  return [path, ...imports.flatMap(([, name]) => sourcesOf(join(dirname(path), `${name}.ts`)))];
}

const kernels = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.as.ts'))
  .map((name) => sourcesOf(join('src', name)));
const imported = new Set(kernels.flatMap((sources) => sources.slice(1)));

for (const sources of kernels) {
  const [source] = sources;
  if (imported.has(source)) continue;
  const target = source.replace(/\.as\.ts$/, '.wasm.ts');
  if (modified(target) > Math.max(...sources.map(modified))) continue;

  const { main } = await import('assemblyscript/asc');
  const flags = '-O3 --enable simd --runtime stub --importMemory --noAssert --use abort= -o out.wasm';
  const { error } = await main([source, ...flags.split(' ')], {
    stderr: process.stderr,
    writeFile: (_, bytes) => writeFileSync(target, `export default Uint8Array.of(${bytes.toString()});\n`),
  });
  if (error) throw error;
}
