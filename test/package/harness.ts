import { spawn } from 'node:child_process';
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
export function startServer(cli) {
  const server = spawn(process.execPath, [cli, 'serve', '--port', '0']);
  onTestFinished(() => server.kill());
  let complaint = '';
  server.stderr.on('data', (text) => (complaint += text));
  return new Promise((resolve, reject) => {
    server.stdout.once('data', (line) => resolve(/http:\S+/.exec(line)[0]));
    server.once('close', () => reject(new Error(`No server started. Is it built? ${complaint}`)));
  });
}

export function codeBlocks(page, language) {
  const blocks = readFileSync(page, 'utf8').matchAll(/^```(\w*)\n(.*?)^```/gms);
  return [...blocks].filter(([, tag]) => tag === language).map(([, , code]) => code);
}
