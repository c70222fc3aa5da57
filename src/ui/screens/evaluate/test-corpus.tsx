import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Project } from '../../../project/records.ts';
import type { TestDrop } from '../../../worker/evaluate/test-corpus.ts';
import { AuthorName } from '../../components/author-name.tsx';
import { Button } from '../../components/button.tsx';
import { Callout } from '../../components/callout.tsx';
import { DropZone, type DroppedFile } from '../../components/drop-zone.tsx';
import { DroppedFiles } from '../../files/dropped-files.tsx';
import { t, tn } from '../../i18n.ts';
import { JobStatus } from '../../jobs/job-status.tsx';
import { createProjectJob } from '../../jobs/job.ts';
import { setProjectSetting } from '../../state/project.ts';
import { TEST_SETTING, reviewer, testCorpusOf, testInUse } from './runs.ts';

const reading = createProjectJob(reviewer, async (api, drop: TestDrop) => {
  const added = await api.addTestCorpus({ ...drop, inUse: testInUse() });
  // Read another way, the same files may give nothing.
  await setProjectSetting(TEST_SETTING, added.summary ?? drop.earlier ?? null);
  return added;
});

/** The texts of saved runs stay, for their cells. */
async function clear(projectId: string): Promise<void> {
  reading.reset();
  await setProjectSetting(TEST_SETTING, null);
  await reviewer.api.dropUnused(projectId, [testInUse()]);
}

export function TestCorpus({ project }: { project: Project }): ReactNode {
  const { result, input } = useStore(reading);
  const kept = testCorpusOf(project);
  const add = (files: DroppedFile[]): void =>
    void reading.start({ projectId: project.id, authors: project.authors, earlier: kept, files });

  return (
    <>
      <DropZone label={t('Add test files')} onFiles={add}>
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
        {kept && (
          <p className="row small">
            <bdi className="muted">{kept.names?.join(', ')}</bdi>
            <Button kind="quiet" onClick={() => clear(project.id)}>
              {t('Empty the test corpus')}
            </Button>
          </p>
        )}
      </JobStatus>
      {result?.summary === null && input!.files.length > 0 && (
        <Callout tone="error">
          {t('No text of the test corpus has an author, so there is nothing to check the answers against.')}
        </Callout>
      )}
      {result?.alternative && (
        <Callout
          actions={
            <Button onClick={() => reading.start({ ...input!, labels: result.alternative })}>
              {t('Read them the other way')}
            </Button>
          }
        >
          {t('The names of these files can be read in two ways. Are the authors above right?')}
        </Callout>
      )}
      {input && (
        <DroppedFiles
          files={input.files}
          labels={input.labels}
          problems={result?.problems}
          onChange={(files) => reading.start({ ...input, files })}
        />
      )}
    </>
  );
}
