import { useCallback, useEffect, useMemo, useSyncExternalStore } from 'react';
import {
  initialOf,
  salvageSettings,
  type DeclaredSettings,
  type Setting,
  type Settings,
} from '../options/settings.ts';

export const SCREENS = ['corpus', 'attribute', 'evaluate', 'explore', 'verify'] as const;
export type Screen = (typeof SCREENS)[number];

/** Settings follow the hash, never a real `?`: they can hold users' words, which must reach no server. */
export function hrefOf(screen: Screen, query: Settings = {}): string {
  const search = new URLSearchParams(query as Record<string, string>).toString();
  return `#/${screen}${search && `?${search}`}`;
}

const lastAddresses = new Map<Screen, string>();

/** Leads back to a screen as it was left. */
export function hrefBackTo(screen: Screen): string {
  return lastAddresses.get(screen) ?? hrefOf(screen);
}

/** While a screen calls this, `hrefBackTo` follows its address. */
export function useKeptAddress(screen: Screen): void {
  const hash = useHash();
  useEffect(() => {
    if (parse(hash).screen === screen) lastAddresses.set(screen, hash);
  }, [screen, hash]);
}

export function forgetAddress(screen: Screen): void {
  lastAddresses.delete(screen);
}

export function goTo(screen: Screen, query?: Settings, { replace = false } = {}): void {
  const href = hrefOf(screen, query);
  if (href === location.hash) return;
  history[replace ? 'replaceState' : 'pushState'](null, '', href);
  // At once, unlike the browser's own event, so that a field bound to the address keeps its caret.
  dispatchEvent(new Event('hashchange'));
}

export function useScreen(): Screen {
  return parse(useHash()).screen;
}

/** Back should go from view to view, not through every keystroke: only a change with `push` is a step of history. */
export type ChangeSettings<S> = (patch: Partial<S>, options?: { push?: boolean }) => void;

/** Settings kept in the address. Whatever else it holds is left alone, so a screen may keep several sets there. */
export function useSettings<S>(declared: DeclaredSettings<S>): [S, ChangeSettings<S>] {
  const hash = useHash();
  const values = useMemo(
    () => salvageSettings(declared, Object.fromEntries(parse(hash).search)),
    [declared, hash],
  );
  const change = useCallback<ChangeSettings<S>>(
    (patch, options) => changeSettings(declared, patch, options),
    [declared],
  );
  return [values, change];
}

/**
 * Defaults stay out of the address. A setting that has no effect for now stays in, for when it has again. So does one
 * that the patch leaves as it is: another form may read it with other defaults.
 */
export function changeSettings<S>(
  declared: DeclaredSettings<S>,
  patch: Partial<S>,
  { push = false } = {},
): void {
  const { screen, search } = parse(location.hash);
  const given: Settings = Object.fromEntries(search);
  const changed = new Set<string>();
  // Twice, since one change can move the default of a setting that the patch means to keep.
  for (let pass = 0; pass < 2; pass++) {
    const present: Settings = { ...given, ...salvageSettings(declared, given) };
    for (const [name, value] of Object.entries(patch as Settings)) {
      if (value === present[name]) continue;
      given[name] = value;
      changed.add(name);
    }
  }
  const values = salvageSettings(declared, given) as Settings;
  for (const [name, setting] of Object.entries<Setting>(declared))
    if (changed.has(name) && values[name] === initialOf(setting, values)) delete given[name];
  goTo(screen, given, { replace: !push });
}

/** All that the address holds besides its screen. */
export function useSearch(): URLSearchParams {
  return parse(useHash()).search;
}

function useHash(): string {
  return useSyncExternalStore(followHash, () => location.hash);
}

function followHash(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

function parse(address: string): { screen: Screen; search: URLSearchParams } {
  const [, name, search] = /^#?\/?([^?]*)(.*)/.exec(address)!;
  return {
    screen: SCREENS.find((screen) => screen === name) ?? 'corpus',
    search: new URLSearchParams(search),
  };
}
