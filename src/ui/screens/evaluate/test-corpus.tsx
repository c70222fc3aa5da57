import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { LabelRule } from '../../../io/readers/label-paths.ts';
import type { Project } from '../../../project/records.ts';
import type { TestCorpusSummary } from '../../../worker/evaluate/test-corpus.ts';
import { AuthorName } from '../../components/author-name.tsx';
import { Button } from '../../components/button.tsx';
import { Callout } from '../../components/callout.tsx';
import { DropZone, type DroppedFile } from '../../components/drop-zone.tsx';
import { say, t, tn } from '../../i18n.ts';
import { JobStatus } from '../../jobs/job-status.tsx';
import { createProjectJob } from '../../jobs/job.ts';
import { setProjectSetting } from '../../state/project.ts';
import { reviewer } from './runs.ts';

const SETTING = 'test corpus';

type Kept = Pick<TestCorpusSummary, 'documents' | 'authors'> & { id: string };

export function testCorpusOf(project: Project): Kept | undefined {
  return project.settings[SETTING] as Kept | undefined;
}

const reading = createProjectJob(
  reviewer,
  async (api, { project, files, rule }: { project: Project; files: DroppedFile[]; rule?: LabelRule }) => {
    const summary = await api.addTestCorpus(project, files, rule);
    const { id, documents, authors } = summary;
    if (id) await setProjectSetting(SETTING, { id, documents, authors });
    return summary;
  },
);

export function TestCorpus({ project }: { project: Project }): ReactNode {
  const { result, input } = useStore(reading);
  const kept = testCorpusOf(project);
  const add = (files: DroppedFile[], rule?: LabelRule): void => void reading.start({ project, files, rule });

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
      <JobStatus job={reading} label={t('Reading the test corpus')} />
      {result?.id === null && (
        <Callout tone="error">
          {t('No text of the test corpus has an author, so there is nothing to check the answers against.')}
        </Callout>
      )}
      {result?.alternative && (
        <Callout
          actions={
            <Button onClick={() => add(input!.files, result.alternative)}>
              {t('Read them the other way')}
            </Button>
          }
        >
          {t('The names of these files can be read in two ways. Are the authors above right?')}
        </Callout>
      )}
      {result && result.problems.length > 0 && (
        <Callout tone="warning">
          {result.problems.map(({ file, notice }, i) => (
            <p key={i}>
              <bdi>{file}</bdi>: {say(notice)}
            </p>
          ))}
        </Callout>
      )}
    </>
  );
}
