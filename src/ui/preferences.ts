/** `project` is the one that this tab has open, and is kept for this tab alone. */
type Preference = 'language' | 'theme' | 'project';

const storageOf = (name: Preference): Storage => (name === 'project' ? sessionStorage : localStorage);

/** Null if none is kept. A browser may deny storage, and then the app follows the system. */
export function readPreference(name: Preference): string | null {
  try {
    return storageOf(name).getItem(`lekhok.${name}`);
  } catch {
    return null;
  }
}

export function keepPreference(name: Preference, value: string | null): void {
  try {
    if (value === null) storageOf(name).removeItem(`lekhok.${name}`);
    else storageOf(name).setItem(`lekhok.${name}`, value);
  } catch {
    // The choice still holds for this visit.
  }
}
