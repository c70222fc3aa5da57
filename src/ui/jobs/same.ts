/** Plain objects and arrays are compared by what they hold; anything else, such as a file, by identity. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (!isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]));
}

/** Keeps the old object when nothing in it changed, so that what depends on it does not run again. */
export function unlessSame<T>(value: T, before: T | undefined): T {
  return isSame(value, before) ? (before as T) : value;
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || (!!value && Object.getPrototypeOf(value) === Object.prototype);
}
