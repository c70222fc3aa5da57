type Preference = 'language' | 'theme';

/** Null if none is kept. A browser may deny storage, and then the app follows the system. */
export function readPreference(name: Preference): string | null {
  try {
    return localStorage.getItem(`lekhok.${name}`);
  } catch {
    return null;
  }
}

export function keepPreference(name: Preference, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`lekhok.${name}`);
    else localStorage.setItem(`lekhok.${name}`, value);
  } catch {
    // The choice still holds for this visit.
  }
}
