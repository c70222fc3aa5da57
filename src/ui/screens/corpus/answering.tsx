import { useState, type ReactNode } from 'react';
import type { Notice } from '../../../notice.ts';
import { Button } from '../../components/button.tsx';
import { Callout } from '../../components/callout.tsx';
import { Section } from '../../components/page.tsx';
import { say, t } from '../../i18n.ts';
import { exportModel } from '../../projects/project-files.ts';
import { editing } from '../../state/corpus.ts';
import { isModelAlone } from '../../state/model-choice.ts';
import { useOpenProject } from '../../state/project.ts';
import { useTraining } from '../../state/training.ts';
import QuickAttribute from '../attribute/quick-attribute.tsx';
import { ModelAuthors } from './model-authors.tsx';

/** So that no click stands between dropping a corpus and pasting a text. */
export default function Answering(): ReactNode {
  const project = useOpenProject();
  const ready = useTraining((state) => state.ready);
  const [reveals, setReveals] = useState<Notice | null>(null);
  if (!ready) return null;

  const save = (): Promise<void> =>
    exportModel(project, ready.method).then(setReveals, (error: unknown) => editing.setState({ error }));
  return (
    <>
      <div className="card">
        <Section
          title={t('Who wrote it?')}
          actions={
            <Button kind="quiet" disabled={ready.standIn} onClick={save}>
              {t('Export the model')}
            </Button>
          }
        >
          {reveals && (
            <output>
              <Callout>{say(reveals)}</Callout>
            </output>
          )}
          <QuickAttribute />
        </Section>
      </div>
      {isModelAlone(project) && <ModelAuthors authors={ready.authors} />}
    </>
  );
}
