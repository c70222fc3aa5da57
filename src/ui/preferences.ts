/** `project` is the one that this tab has open, and `verify` its choices on that screen. Both are for this tab alone. */
type Preference = 'language' | 'theme' | 'project' | 'verify';

const storageOf = (name: Preference): Storage =>
  name === 'project' || name === 'verify' ? sessionStorage : localStorage;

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

/** The choices name people and works, so they go with their project, whether or not Verify has been loaded. */
export function keepOpenProject(id: string): void {
  if (id !== readPreference('project')) keepPreference('verify', null);
  keepPreference('project', id);
}
