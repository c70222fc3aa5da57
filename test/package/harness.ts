import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Outside the checkout, and gone when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'lekhok-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs `lekhok serve` on a free port until the test ends, and gives its address. */
export async function startServer(cli) {
  const server = spawn(process.execPath, [cli, 'serve', '--port', '0']);
  onTestFinished(() => server.kill());
  return /http:\S+/.exec(await once(server.stdout, 'data'))[0];
}

export function codeBlocks(page, language) {
  const blocks = readFileSync(page, 'utf8').matchAll(/^```(\w*)\n(.*?)^```/gms);
  return [...blocks].filter(([, tag]) => tag === language).map(([, , code]) => code);
}
