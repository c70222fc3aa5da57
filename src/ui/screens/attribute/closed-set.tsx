import { useState, type ReactNode } from 'react';
import { ATTRIBUTION } from '../../../options/attribution.ts';
import { ErrorCallout } from '../../components/callout.tsx';
import { Checkbox } from '../../components/fields.tsx';
import { say } from '../../i18n.ts';
import { setProjectSetting, useProject } from '../../state/project.ts';

/** Kept with the project, since it is a fact about the case and not a way to look at it. */
export function useClosedSet(): boolean {
  return useProject(({ project }) => project?.settings.closedSet === true);
}

export function ClosedSetSwitch(): ReactNode {
  const [error, setError] = useState<unknown>();
  const { label, help } = ATTRIBUTION.closedSet;
  return (
    <>
      <Checkbox
        label={say(label)}
        help={say(help!)}
        value={useClosedSet()}
        onChange={(isOn) => setProjectSetting('closedSet', isOn).then(setError, setError)}
      />
      <ErrorCallout error={error} />
    </>
  );
}
