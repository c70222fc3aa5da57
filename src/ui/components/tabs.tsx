import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs as AriaTabs } from 'react-aria-components';

interface Props<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
  tabs: readonly { value: Value; label: string }[];
  /** The open tab's panel. */
  children: ReactNode;
}

export function Tabs<Value extends string>({
  label,
  value,
  onChange,
  tabs,
  children,
}: Props<Value>): ReactNode {
  return (
    <AriaTabs className="stack" selectedKey={value} onSelectionChange={(key) => onChange(key as Value)}>
      <TabList className="tab-list" aria-label={label}>
        {tabs.map((tab) => (
          <Tab key={tab.value} id={tab.value}>
            {tab.label}
          </Tab>
        ))}
      </TabList>
      <TabPanel key={value} id={value} className="stack">
        {children}
      </TabPanel>
    </AriaTabs>
  );
}
