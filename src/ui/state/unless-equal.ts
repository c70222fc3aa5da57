/** Keeps the old object when nothing in it changed, so that what depends on it does not run again. */
export function unlessEqual<T>(value: T, before: T | undefined): T {
  return JSON.stringify(value) === JSON.stringify(before) ? (before as T) : value;
}
