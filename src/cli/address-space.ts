import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const LIMITS = '/proc/self/limits';
const CHECKED_BOUNDS = '--disable-wasm-trap-handler';
/** 1 GiB for each memory, since V8 reserves addresses for the most that one may grow to. */
const MOST_PAGES = '--wasm-max-mem-pages=16384';

/**
 * V8 reserves 10 GB of addresses around each WebAssembly memory in place of checking bounds, which `ulimit -v` soon
 * refuses. Only a flag at Node's start turns that off, so under such a limit the command is run again with it.
 */
export function restartIfAddressesAreLimited(): void {
  const isLimited = existsSync(LIMITS) && /^Max address space +\d/m.test(readFileSync(LIMITS, 'utf8'));
  if (!isLimited || process.execArgv.includes(CHECKED_BOUNDS)) return;
  const words = [CHECKED_BOUNDS, MOST_PAGES, ...process.execArgv, ...process.argv.slice(1)];
  process.exit(spawnSync(process.execPath, words, { stdio: 'inherit' }).status ?? 1);
}
