import {
  accessSync,
  chmodSync,
  constants,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { namingFile } from './system-error.ts';

/** Writes the whole file, or else leaves what was there. */
export type Output = (content: string | Uint8Array) => void;

/**
 * Checks that `path` can be written and is none of the `inputs`, which are files or folders. Call it before the
 * work, and what it gives after. Every file that a command writes goes through here.
 */
export function openOutput(path: string, inputs: readonly string[]): Output {
  const existing = namingFile(path, () => statSync(path, { throwIfNoEntry: false }));
  if (existing?.isDirectory() || path.endsWith(sep)) throw new Error(`${path}: it is a folder. Name a file.`);
  // A device or a pipe, such as /dev/stdout, cannot be replaced.
  if (existing && !existing.isFile())
    return (content) => namingFile(path, () => writeFileSync(path, content));

  const target = existing ? realpathSync(path) : path;
  checkIsNoInput(path, inputs);
  namingFile(dirname(path), () => accessSync(dirname(target), constants.W_OK));
  if (existing) namingFile(path, () => accessSync(target, constants.W_OK));
  return (content) => namingFile(path, () => replace(target, content, existing?.mode));
}

/** Call it again with the files that were read: a link or a table of paths may have led to others. */
export function checkIsNoInput(path: string, inputs: readonly string[]): void {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return;
  const target = realpathSync(path);
  if (inputs.some((input) => holds(input, target)))
    throw new Error(`${path}: it is one of the inputs, so it is left as it is. Write to another file.`);
}

/** Whether `input` is the file, under any name, or a folder above it. */
function holds(input: string, file: string): boolean {
  const stats = statSync(input, { throwIfNoEntry: false, bigint: true });
  if (stats?.isDirectory()) return file.startsWith(join(realpathSync(input), sep));
  const { dev, ino } = statSync(file, { bigint: true });
  return stats?.dev === dev && stats.ino === ino;
}

/** A rename within a folder is atomic. The draft is never more open than the file that it replaces. */
function replace(target: string, content: string | Uint8Array, mode?: number): void {
  const draft = join(dirname(target), `.lekhok-${crypto.randomUUID()}.part`);
  try {
    writeFileSync(draft, content, { mode, flag: 'wx' });
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
