import { useId, type KeyboardEvent, type ReactNode } from 'react';

interface TabsProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
  tabs: readonly { value: Value; label: string }[];
  /** The open tab's panel. */
  children: ReactNode;
}

/** The tabs pattern of WAI-ARIA: Tab reaches the open one, and the arrow keys open the others. */
export function Tabs<Value extends string>({
  label,
  value,
  onChange,
  tabs,
  children,
}: TabsProps<Value>): ReactNode {
  const id = useId();
  function move(event: KeyboardEvent<HTMLElement>, from: number): void {
    const to = { ArrowLeft: from - 1, ArrowRight: (from + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    const tab = tabs.at(to)!.value;
    document.getElementById(id + tab)!.focus();
    onChange(tab);
  }
  return (
    <div className="stack">
      <div className="tab-list" role="tablist" aria-label={label}>
        {tabs.map((tab, i) => (
          <button
            key={tab.value}
            id={id + tab.value}
            type="button"
            role="tab"
            aria-selected={tab.value === value}
            aria-controls={id}
            tabIndex={tab.value === value ? 0 : -1}
            onClick={() => onChange(tab.value)}
            onKeyDown={(event) => move(event, i)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div key={value} id={id} className="stack" role="tabpanel" aria-labelledby={id + value}>
        {children}
      </div>
    </div>
  );
}
