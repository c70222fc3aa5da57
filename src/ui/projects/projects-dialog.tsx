import { useRef, useState, type ReactNode } from 'react';
import { createProject, markProject } from '../../project/projects.ts';
import type { Project } from '../../project/records.ts';
import { Button } from '../components/button.tsx';
import { ErrorCallout } from '../components/callout.tsx';
import { ConfirmDialog, Dialog } from '../components/dialog.tsx';
import { Progress } from '../components/progress.tsx';
import { formatDate } from '../format.ts';
import { t, tn } from '../i18n.ts';
import { goTo } from '../routing.ts';
import { openProject, projectsChanged, removeProject, useProject } from '../state/project.ts';
import { NameDialog } from './name-dialog.tsx';
import { copyProject, exportProject, importFile, nameOf } from './project-files.ts';
import { DamagedProjects, StorageUse } from './storage-use.tsx';

type Prompt = { kind: 'new' } | { kind: 'rename' | 'delete'; project: Project };

export default function ProjectsDialog({ onClose }: { onClose(): void }): ReactNode {
  const { projects, project: current } = useProject();
  const [question, setQuestion] = useState<Prompt | null>(null);
  const [{ busy, error }, setStatus] = useState<{ busy?: boolean; error?: unknown }>({});
  const picker = useRef<HTMLInputElement>(null);

  async function attempt(job: () => Promise<void>, onDone?: () => void): Promise<void> {
    setQuestion(null);
    setStatus({ busy: true });
    try {
      await job();
      setStatus({});
      onDone?.();
    } catch (thrown) {
      setStatus({ error: thrown });
    }
  }

  function showCorpus(): void {
    onClose();
    goTo('corpus');
  }

  return (
    <Dialog title={t('Projects')} onClose={onClose} wide>
      <ul className="project-list">
        {projects.map((project) => (
          <li key={project.id} className="heading" aria-current={project.id === current?.id}>
            <div>
              <Button kind="link" onClick={() => attempt(() => openProject(project.id), onClose)}>
                <bdi>{nameOf(project)}</bdi>
              </Button>
              <p className="muted small">{describe(project)}</p>
            </div>
            <div className="row">
              <Button kind="quiet" onClick={() => setQuestion({ kind: 'rename', project })}>
                {t('Rename')}
              </Button>
              <Button kind="quiet" onClick={() => attempt(() => copyProject(project))}>
                {t('Make a copy')}
              </Button>
              <Button kind="quiet" onClick={() => attempt(() => exportProject(project))}>
                {t('Export')}
              </Button>
              <Button kind="quiet" onClick={() => setQuestion({ kind: 'delete', project })}>
                {t('Delete')}
              </Button>
            </div>
          </li>
        ))}
      </ul>
      <DamagedProjects projects={projects} />
      {busy && <Progress label={t('Working…')} />}
      <ErrorCallout error={error} />
      <div className="row">
        <Button kind="primary" onClick={() => setQuestion({ kind: 'new' })}>
          {t('New project')}
        </Button>
        <Button onClick={() => picker.current?.click()}>{t('Import a project or model')}</Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            const [file] = target.files!;
            target.value = '';
            if (file) void attempt(() => importFile(file), showCorpus);
          }}
        />
      </div>
      <StorageUse projects={projects} />

      {question?.kind === 'new' && (
        <NameDialog
          title={t('New project')}
          label={t('Name')}
          help={t('Leave it empty to name the project after the first files that you add.')}
          action={t('Create')}
          optional
          onClose={() => setQuestion(null)}
          onSubmit={(name) => attempt(async () => openProject((await createProject(name)).id), showCorpus)}
        />
      )}
      {question?.kind === 'rename' && (
        <NameDialog
          title={t('Rename the project')}
          label={t('Name')}
          initial={nameOf(question.project)}
          action={t('Rename')}
          onClose={() => setQuestion(null)}
          onSubmit={(name) => attempt(() => markProject(question.project.id, { name }).then(projectsChanged))}
        />
      )}
      {question?.kind === 'delete' && (
        <ConfirmDialog
          title={t('Delete {{name}}?', { name: nameOf(question.project) })}
          action={t('Delete for good')}
          onConfirm={() => attempt(() => removeProject(question.project.id))}
          onClose={() => setQuestion(null)}
        >
          {t('Its texts, models and saved results are erased from this browser. This cannot be undone.')}
        </ConfirmDialog>
      )}
    </Dialog>
  );
}

function describe({ authors, documents, words, models, createdAt }: Project): string {
  const size = [
    tn(authors.length, '{{count}} author', '{{count}} authors'),
    tn(documents, '{{count}} document', '{{count}} documents'),
    tn(words, '{{count}} word', '{{count}} words'),
  ];
  const contents = documents > 0 ? size : [models.length > 0 ? t('No texts') : t('Empty')];
  return [...contents, formatDate(createdAt)].join(' · ');
}
