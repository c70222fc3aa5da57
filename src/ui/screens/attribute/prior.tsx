import { useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { ATTRIBUTION, type AttributionOptions } from '../../../options/attribution.ts';
import { salvageSettings } from '../../../options/settings.ts';
import { ErrorCallout } from '../../components/callout.tsx';
import { Checkbox, Select } from '../../components/fields.tsx';
import { formatPercent } from '../../format.ts';
import { say } from '../../i18n.ts';
import { setProjectSetting, useProject } from '../../state/project.ts';

const PRIORS = [0.01, 0.05, 0.1, 0.25, 0.5, 0.75, 0.9];

/** Kept with the project, since it is a fact about the case and not a way to look at it. */
export function usePrior(): AttributionOptions {
  return useProject(useShallow(({ project }) => salvageSettings(ATTRIBUTION, project?.settings ?? {})));
}

export function PriorControls(): ReactNode {
  const [error, setError] = useState<unknown>();
  const { closedSet, outsiderPrior } = usePrior();
  const set = (name: keyof AttributionOptions, value: unknown): void =>
    void setProjectSetting(name, value).then(setError, setError);
  return (
    <>
      <div className="prior row">
        <Checkbox
          label={say(ATTRIBUTION.closedSet.label)}
          value={closedSet}
          onChange={(isOn) => set('closedSet', isOn)}
        />
        {!closedSet && (
          <Select
            label={say(ATTRIBUTION.outsiderPrior.label)}
            value={outsiderPrior}
            options={[...new Set([...PRIORS, outsiderPrior])].map((value) => ({
              value,
              label: formatPercent(value, 0),
            }))}
            onChange={(value) => set('outsiderPrior', value)}
          />
        )}
      </div>
      <ErrorCallout error={error} />
    </>
  );
}
