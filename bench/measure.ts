import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Cell } from '../src/report/table.ts';

export interface Table {
  title: string;
  header: string[];
  rows: Cell[][];
}

/** A suite is the default export of a file in bench/suites. It yields each table as it is measured. */
export type Suite = () => AsyncGenerator<Table>;

export const CLI = resolve('dist/node/lekhok.js');
const SHARED = resolve(process.env.LEKHOK_SHARED ?? '../shared');
const PYTHON = resolve(process.env.LEKHOK_PYTHON ?? '.peers/bin/python');
const REPEATS = Number(process.env.LEKHOK_REPEATS ?? 3);

/** Without the shared corpora, a suite measures what it can on generated text. */
export const hasShared = existsSync(join(SHARED, 'tasks'));
export const hasPeers = hasShared && existsSync(PYTHON);
export const shared = (...path: string[]): string => join(SHARED, ...path);

const scratchFolder = mkdtempSync(join(tmpdir(), 'lekhok-bench-'));
process.on('exit', () => rmSync(scratchFolder, { recursive: true }));

/** A path that is removed when the benchmark ends, written if `contents` is given. */
export function scratch(name: string, contents?: string | Uint8Array): string {
  const path = join(scratchFolder, name);
  if (contents !== undefined) writeFileSync(path, contents);
  return path;
}

export interface Timing {
  seconds: number;
  peakMB: number;
  stdout: string;
}

/** On Linux, `maxRSS` is never less than the benchmark's own size when it started the process. */
const REPORT_MEMORY = scratch(
  'report-memory.cjs',
  `const { readFileSync, writeSync } = require('fs');
   const peak = () => process.platform === 'linux'
     ? /VmHWM:\\s*(\\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
     : String(process.resourceUsage().maxRSS);
   if (require('worker_threads').isMainThread) process.on('exit', () => writeSync(3, peak()));`,
);

/** Times the whole CLI process; the median of a few runs. */
export function lekhok(args: string[], repeats = REPEATS, mayRefuse = false): Timing {
  const runs = Array.from({ length: repeats }, () =>
    timeProcess(process.execPath, ['-r', REPORT_MEMORY, CLI, ...args], mayRefuse),
  );
  return runs.sort((a, b) => a.seconds - b.seconds)[repeats >> 1];
}

export function python(args: string[]): Timing {
  return timeProcess(PYTHON, args);
}

export function timeProcess(command: string, args: string[], mayRefuse = false): Timing {
  const start = performance.now();
  const { status, output, error } = spawnSync(command, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  if (status !== 0 && !(mayRefuse && status === 1))
    throw new Error(`${command} ${args.join(' ')} failed: ${error?.message ?? output[2]}`);
  return {
    seconds: (performance.now() - start) / 1000,
    peakMB: Math.round(Number(output[3]) / 1024),
    stdout: output[1]!,
  };
}

export interface PeerResult {
  /** The sum of the seconds that the peer prints, which leaves out its start-up. */
  seconds: number;
  peakMB: number;
  tests: Record<string, { accuracy: number; macroF1: number }>;
}

const peerResults = new Map<string, PeerResult>();

/** Runs one of the shared peers on a shared task, once per benchmark. */
export function peer(name: string, task: string): PeerResult {
  const key = `${name} ${task}`;
  if (!peerResults.has(key)) {
    const printed = JSON.parse(python([shared('peers/peers.py'), name, shared('tasks', task)]).stdout);
    const tests = Object.entries<{ accuracy: number; macroF1: number; seconds: number }>(printed).filter(
      ([file]) => file.startsWith('test-'),
    );
    const seconds = tests.reduce((total, [, test]) => total + test.seconds, printed.trainSeconds);
    peerResults.set(key, { seconds, peakMB: printed.peakMB, tests: Object.fromEntries(tests) });
  }
  return peerResults.get(key)!;
}
