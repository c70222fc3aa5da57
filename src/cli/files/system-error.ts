import { getSystemErrorMap } from 'node:util';

/** Turns a failure of the file system into one line that names the file and the cause. */
export function namingFile<T>(path: string, access: () => T): T {
  try {
    return access();
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new Error(`${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
  }
}
