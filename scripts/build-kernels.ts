/** Compiles each `name.as.ts` under src to `name.wasm.ts`, a module that holds the WebAssembly bytes. */
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const modified = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

for (const name of readdirSync('src', { recursive: true, encoding: 'utf8' })) {
  if (!name.endsWith('.as.ts')) continue;
  const source = join('src', name);
  const target = source.replace(/\.as\.ts$/, '.wasm.ts');
  if (modified(target) > modified(source)) continue;

  const { main } = await import('assemblyscript/asc');
  const flags = '-O3 --enable simd --runtime stub --importMemory --noAssert --use abort= -o out.wasm';
  const { error } = await main([source, ...flags.split(' ')], {
    stderr: process.stderr,
    writeFile: (_, bytes) => writeFileSync(target, `export default Uint8Array.of(${bytes.toString()});\n`),
  });
  if (error) throw error;
}
