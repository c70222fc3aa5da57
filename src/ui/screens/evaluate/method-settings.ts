import type { MethodInfo } from '../../../engine/methods/method.ts';
import { changedSettings, salvageSettings, type Settings } from '../../../options/settings.ts';
import { goTo, useSearch } from '../../routing.ts';

/**
 * A method's settings, kept in the address as `delta.top=300`, so that each method has its own and none is taken
 * for one of the form's. What the address leaves out is as in `usual`.
 */
export function useMethodSettings(
  { id, settings: declared }: MethodInfo,
  usual: Settings,
): [Settings, (settings: Settings) => void] {
  const prefix = `${id}.`;
  const search = [...useSearch()];
  const own = search.flatMap(([key, value]) =>
    key.startsWith(prefix) ? [[key.slice(prefix.length), value]] : [],
  );
  const settings = salvageSettings(declared, { ...usual, ...Object.fromEntries(own) });

  function change(next: Settings): void {
    const values = salvageSettings(declared, next);
    const changed = changedSettings(declared, values);
    const kept = Object.entries(values).filter(([name, value]) =>
      name in usual ? value !== usual[name] : name in changed,
    );
    const others = search.filter(([key]) => !key.startsWith(prefix));
    const query = [...others, ...kept.map(([name, value]) => [prefix + name, value])];
    goTo('evaluate', Object.fromEntries(query), { replace: true });
  }
  return [changedSettings(declared, settings), change];
}
