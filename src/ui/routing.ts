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

type Query = Record<string, string | number | boolean>;
type Widened<Q> = { [Name in keyof Q]: Q[Name] extends boolean ? boolean : Q[Name] };
type SetQuery<Q> = (patch: Partial<Q>, options?: { replace?: boolean }) => void;

/** Settings follow the hash, never a real `?`: they can hold users' words, which must reach no server. */
export function hrefOf(screen: Screen, query: Query = {}): string {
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

export function goTo(screen: Screen, query?: Query, { replace = false } = {}): void {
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

/** Defaults stay out of the address. A setting that has no effect for now stays in, for when it has again. */
export function changeSettings<S>(
  declared: DeclaredSettings<S>,
  patch: Partial<S>,
  { push = false } = {},
): void {
  const { screen, search } = parse(location.hash);
  const given: Settings = { ...Object.fromEntries(search), ...(patch as Settings) };
  const values = salvageSettings(declared, given) as Settings;
  for (const [name, setting] of Object.entries<Setting>(declared))
    if (name in patch && values[name] === initialOf(setting, values)) delete given[name];
  goTo(screen, given, { replace: !push });
}

/** The screen's settings, kept in its address. `defaults` gives their names and types. */
export function useQuery<Q extends Query>(defaults: Q): [Widened<Q>, SetQuery<Widened<Q>>] {
  const { search } = parse(useHash());
  const values = Object.entries(defaults).map(([name, initial]) => [name, read(search.get(name), initial)]);
  const set = useCallback<SetQuery<Widened<Q>>>((patch, options) => {
    const now = parse(location.hash);
    goTo(now.screen, { ...Object.fromEntries(now.search), ...patch }, options);
  }, []);
  return [Object.fromEntries(values), set];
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

function read(given: string | null, initial: Query[string]): Query[string] {
  if (given === null) return initial;
  if (typeof initial === 'boolean') return given === 'true';
  if (typeof initial === 'number')
    return given !== '' && Number.isFinite(Number(given)) ? Number(given) : initial;
  return given;
}
