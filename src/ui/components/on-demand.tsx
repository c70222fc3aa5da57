import { startTransition, useEffect, useState, type ComponentType, type ReactNode } from 'react';

export interface OnDemand<Props> {
  (props: Props): ReactNode;
  /** Fetches the code ahead. A failure is left for the first showing to meet. */
  preload(): void;
}

/**
 * A component whose code is fetched when it is first shown. React's `lazy` does the same, but `Suspense` holds the
 * component back for 300 ms however soon it arrives, and code from the cache takes a tenth of that.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  Waiting: ComponentType = () => null,
): OnDemand<Props> {
  let loaded: ComponentType<Props> | undefined;
  const fetchCode = async (): Promise<ComponentType<Props>> => (loaded = (await load()).default);

  function Shown(props: Props): ReactNode {
    const [{ Component, error }, setOutcome] = useState<{ Component?: typeof loaded; error?: unknown }>({
      Component: loaded,
    });
    useEffect(() => {
      if (Component) return;
      fetchCode().then(
        // As a transition, so that typing can interrupt the first drawing.
        (fetched) => startTransition(() => setOutcome({ Component: fetched })),
        (failure: unknown) => setOutcome({ error: failure }),
      );
    }, [Component]);
    if (error) throw error;
    return Component ? <Component {...props} /> : <Waiting />;
  }

  return Object.assign(Shown, { preload: () => void fetchCode().catch(() => {}) });
}
