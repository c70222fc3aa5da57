import { useState, type ReactNode } from 'react';
import { Button } from '../../components/button.tsx';
import { ErrorCallout } from '../../components/callout.tsx';
import { say, t } from '../../i18n.ts';
import { useProject } from '../../state/project.ts';
import { fetchTextToTry, sampleOf } from '../../state/samples.ts';
import { replaceText, useDraft } from './draft.ts';

/** What a sample offers to someone with nothing to paste. */
export function TextToTry(): ReactNode {
  const sample = useProject(({ project }) => sampleOf(project));
  const source = useDraft((draft) => draft.source);
  const [error, setError] = useState<unknown>();
  if (!sample) return null;
  const name = say(sample.textToTry);
  if (source?.name === name) return null;

  const fill = (): Promise<void> =>
    fetchTextToTry(sample)
      .then((text) => replaceText(text, { name }))
      .then(setError, setError);
  return (
    <>
      <p className="row small">
        <Button kind="link" onClick={fill}>
          {t('Try a text')}
        </Button>
        <span className="muted">{name}</span>
      </p>
      <ErrorCallout error={error} />
    </>
  );
}
