import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { newId, type Project } from '../../../project/records.ts';
import type { TestFiles } from '../../../worker/evaluate/test-corpus.ts';
import { AuthorName } from '../../components/author-name.tsx';
import { Button } from '../../components/button.tsx';
import { Callout, ErrorCallout } from '../../components/callout.tsx';
import { DropZone, type DroppedFile } from '../../components/drop-zone.tsx';
import { DroppedFiles } from '../../files/dropped-files.tsx';
import { addKeptFiles, changeKeptFiles, useKeptFiles } from '../../files/kept-files.ts';
import { t, tn } from '../../i18n.ts';
import { JobStatus } from '../../jobs/job-status.tsx';
import { createProjectJob } from '../../jobs/job.ts';
import { useFollowing } from '../../jobs/use-live.ts';
import { currentProject, setProjectSetting } from '../../state/project.ts';
import { TEST_SETTING, reviewer, testCorpusOf, testInUse, useTestCorpus } from './runs.ts';

const reading = createProjectJob(reviewer, async (api, asked: TestFiles) => {
  const { summary, ...remarks } = await api.readTestCorpus(asked);
  await setProjectSetting(TEST_SETTING, summary);
  // The texts of saved runs stay, for their cells.
  await api.dropUnused(asked.projectId, [summary?.id, testInUse()]);
  return remarks;
});

/** The test corpus follows its files. */
export function TestCorpus({ project }: { project: Project }): ReactNode {
  const { files, revision, error } = useKeptFiles('test corpus');
  const { kept, unread } = useTestCorpus(project);
  const { retry } = useFollowing(
    reading,
    unread && { projectId: project.id, authors: project.authors, ...unread },
  );
  const { result, input, cancelled } = useStore(reading);
  const remarks = input?.id === revision ? result : undefined;
  const change = (changed: DroppedFile[]): void => void changeKeptFiles('test corpus', files, changed);
  const readOtherWay = (): void =>
    change(
      files.map((own) => (own.drop === files.at(-1)!.drop ? { ...own, rule: result!.alternative } : own)),
    );

  return (
    <>
      <DropZone label={t('Add test files')} onFiles={(dropped) => add(dropped, revision)}>
        {kept ? (
          <p className="row test-authors">
            <strong>{tn(kept.documents, '{{count}} test document', '{{count}} test documents')}</strong>
            {kept.authors.map((name) => (
              <AuthorName key={name} name={name} />
            ))}
          </p>
        ) : (
          <span className="muted">
            {t('Drop the test corpus here, with its authors named as in the corpus.')}
          </span>
        )}
      </DropZone>
      <JobStatus job={reading} label={t('Reading the test corpus')}>
        {(kept || files.length > 0) && (
          <p className="row small">
            <bdi className="muted">{kept?.names?.join(', ')}</bdi>
            {cancelled && <Button onClick={retry}>{t('Try again')}</Button>}
            <Button kind="quiet" onClick={() => change([])}>
              {t('Empty the test corpus')}
            </Button>
          </p>
        )}
      </JobStatus>
      <ErrorCallout error={error} />
      {remarks?.lacksAuthors && (
        <Callout tone="error">
          {t('No text of these files has an author, so there is nothing to check the answers against.')}
        </Callout>
      )}
      {remarks?.alternative && (
        <Callout actions={<Button onClick={readOtherWay}>{t('Read them the other way')}</Button>}>
          {t('The names of these files can be read in two ways. Are the authors above right?')}
        </Callout>
      )}
      <DroppedFiles files={files} problems={remarks?.problems} onChange={change} />
    </>
  );
}

/** Without a `revision` no files were ever kept, and a test corpus has come with a project's file or an older version. */
async function add(dropped: DroppedFile[], revision?: string): Promise<void> {
  const project = currentProject();
  const kept = testCorpusOf(project);
  const drop = newId();
  const files = dropped.map((own) => ({ ...own, drop }));
  if (kept && !revision) {
    const path = 'test.jsonl';
    const file = new File([await reviewer.api.testCorpusFile(project.id, kept.id)], path);
    files.unshift({ path, file, drop: newId() });
  }
  await addKeptFiles('test corpus', files);
}
