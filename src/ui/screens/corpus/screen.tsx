import { useEffect, type ReactNode } from 'react';
import { DropZone } from '../../components/drop-zone.tsx';
import { onDemand } from '../../components/on-demand.tsx';
import { Page } from '../../components/page.tsx';
import { useOffline } from '../../frame/offline.ts';
import { t } from '../../i18n.ts';
import { addFiles, expectFiles } from '../../state/corpus.ts';
import { isModelAlone } from '../../state/model-choice.ts';
import { useOpenProject } from '../../state/project.ts';
import { TrainingStatus } from '../../training/training-status.tsx';
import { ChangeStatus, History } from './changes.tsx';
import { PasteButton, Pasting } from './paste.tsx';
import { Invitation, Samples } from './welcome.tsx';
import './corpus.css';

// None of these is needed until there is a corpus, and the first visit should be quick.
const Answering = onDemand(() => import('./answering.tsx'));
const Contents = onDemand(() => import('./contents.tsx'));
const OtherQuestions = onDemand(() => import('./other-questions.tsx'));

export default function CorpusScreen(): ReactNode {
  const project = useOpenProject();
  const hasFiles = project.files > 0;
  const isNew = project.documents === 0 && !isModelAlone(project);
  const awaitsFiles = useOffline(({ ready }) => ready && isNew);

  // Once the app is cached, getting ready costs no download, and the user is still looking for files.
  useEffect(() => {
    if (!awaitsFiles) return;
    expectFiles();
    Answering.preload();
  }, [awaitsFiles]);

  return (
    <Page
      title={t('Corpus')}
      lead={isNew && t('Lekhok tells who wrote a text, how sure that is, and why.')}
      actions={<History project={project} />}
    >
      <DropZone label={t('Add files')} onFiles={addFiles} large={isNew}>
        {isNew ? <Invitation /> : <MoreFiles hasModelAlone={isModelAlone(project)} />}
      </DropZone>
      <Pasting />
      <ChangeStatus />
      {isNew && !hasFiles && <Samples />}
      <TrainingStatus />
      {!isNew && <Answering />}
      {hasFiles && <OtherQuestions project={project} />}
      {hasFiles && <Contents key={project.id} project={project} onAddTexts={openFilePicker} />}
    </Page>
  );
}

/** Beside a model, “paste a text” would be taken for the text to attribute. */
function MoreFiles({ hasModelAlone }: { hasModelAlone: boolean }): ReactNode {
  return (
    <span className="muted">
      {hasModelAlone ? (
        t(
          'This model came without its texts. Adding texts by two or more candidates here trains a new one in its place.',
        )
      ) : (
        <>
          {t('Drop more files or folders here, or')} <PasteButton />
        </>
      )}
    </span>
  );
}

function openFilePicker(): void {
  document.querySelector<HTMLElement>('.drop-zone input')?.click();
}
