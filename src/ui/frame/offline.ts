import type { Workbox } from 'workbox-window';
import { create } from 'zustand';

/** Every tab holds this lock, so counting its holders counts the tabs. */
const TAB_LOCK = 'lekhok tab';

interface Offline {
  /** Every file of the app is cached. */
  ready: boolean;
  update: 'none' | 'waiting' | 'other-tabs';
}

export const useOffline = create<Offline>(() => ({ ready: false, update: 'none' }));

let workbox: Workbox;

/** Caches the app for use without a network. Browsers allow that on HTTPS and on localhost. */
export async function keepOffline(): Promise<void> {
  if (!import.meta.env.PROD || !navigator.serviceWorker) return;
  void navigator.locks.request(TAB_LOCK, { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
  workbox = new (await import('workbox-window')).Workbox('./sw.js');
  workbox.addEventListener('waiting', () => useOffline.setState({ update: 'waiting' }));
  await workbox.register();
  await navigator.serviceWorker.ready;
  useOffline.setState({ ready: true });
}

/** An update drops the old version's files, which another tab may still need for the work in hand. */
export async function applyUpdate(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === TAB_LOCK).length > 1) {
    useOffline.setState({ update: 'other-tabs' });
    return;
  }
  workbox.addEventListener('controlling', () => location.reload());
  workbox.messageSkipWaiting();
}
