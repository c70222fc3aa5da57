import { group } from 'd3-array';
import type { ReactNode } from 'react';
import { notice } from '../../../notice.ts';
import { AS_TYPED } from '../../../options/common.ts';
import type { DeclaredSettings } from '../../../options/settings.ts';
import type { DocumentEntry } from '../../../project/catalogue.ts';
import { wordProblems } from '../../../report/verification/wording.ts';
import { Button } from '../../components/button.tsx';
import { Checkbox, Select } from '../../components/fields.tsx';
import { FileProblems } from '../../components/file-problems.tsx';
import { useKeptFiles } from '../../files/kept-files.ts';
import { say, t, tn } from '../../i18n.ts';
import { JobStatus } from '../../jobs/job-status.tsx';
import { useFollowing } from '../../jobs/use-live.ts';
import { useSettings } from '../../routing.ts';
import { useOpenProject } from '../../state/project.ts';
import { ClassResult } from './class-result.tsx';
import { Files } from './files.tsx';
import { checkingClass, useVerify } from './state.ts';
import { useDocuments } from './use-case.ts';

const NEW_TEXTS = {
  claims: { kind: 'text', label: notice('Or take them from the project'), initial: '' },
} satisfies DeclaredSettings;
const MOST_CHOICES = 200;

/** Each part is the files that were dropped on it, or else comes from the project. The answer follows them. */
export function ClassView(): ReactNode {
  const project = useOpenProject();
  const { classAsTyped } = useVerify();
  const earlier = useKeptFiles('verify earlier');
  const handedIn = useKeptFiles('verify claims');
  const [{ claims: chosen }, change] = useSettings<{ claims: string }>(NEW_TEXTS);
  const batches = batchesOf(useDocuments());
  const students = project.authors.length;
  const asTyped = classAsTyped ?? project.asTyped;
  const known = earlier.files.length > 0 ? earlier.files : students > 0 && ('project' as const);
  const claims =
    handedIn.files.length > 0 ? handedIn.files : batches.has(chosen) && { ids: batches.get(chosen)! };
  const wanted =
    earlier.isRead && handedIn.isRead && known && claims
      ? { request: { projectId: project.id, known, claims, asTyped }, revision: project.revision }
      : null;
  const { result, pending, error, retry } = useFollowing(checkingClass, wanted);
  return (
    <div className="stack">
      <div className="verify-parts">
        <div className="card stack">
          <h2>{t('Earlier work')}</h2>
          <Files
            part="earlier"
            adds
            label={t('Add earlier work')}
            hint={t('A folder for each of five or more students, or a table with an author column')}
          />
          {known === 'project' && (
            <p className="muted small">
              {tn(
                students,
                'Without files, the project’s {{count}} author is the class.',
                'Without files, the project’s {{count}} authors are the class.',
              )}
            </p>
          )}
        </div>
        <div className="card stack">
          <h2>{t('New texts')}</h2>
          <Files
            part="claims"
            adds
            label={t('Add new texts')}
            hint={t('Each filed under the student who handed it in')}
          />
          {batches.size > 0 && handedIn.files.length === 0 && (
            <Select
              label={say(NEW_TEXTS.claims.label)}
              options={[
                { value: '', label: t('Nothing yet') },
                ...[...batches.keys()].map((value) => ({ value, label: value })),
              ]}
              value={batches.has(chosen) ? chosen : ''}
              onChange={(value) => change({ claims: value })}
            />
          )}
        </div>
      </div>
      <Checkbox
        label={say(AS_TYPED.asTyped.label)}
        help={say(AS_TYPED.asTyped.help!)}
        value={asTyped}
        onChange={(on) => useVerify.setState({ classAsTyped: on })}
      />
      {wanted && (
        <JobStatus job={checkingClass} label={t('Comparing the class')}>
          {!result && !pending && !error && (
            <div className="row">
              <Button onClick={retry}>{t('Try again')}</Button>
            </div>
          )}
        </JobStatus>
      )}
      {result && !pending && <FileProblems problems={wordProblems(result.problems, say)} />}
      {result?.record && !pending && <ClassResult record={result.record} files={result.files} />}
    </div>
  );
}

/** The ids of each `field=value` or work that several authors have, and so may be an assignment. */
function batchesOf(documents: DocumentEntry[]): Map<string, number[]> {
  const labelled = documents.flatMap(({ id, author, work, fields = {} }) =>
    [...Object.entries(fields).map((pair) => pair.join('=')), work].map((name) => ({ id, author, name })),
  );
  const batches = [...group(labelled, ({ name }) => name)].filter(([, own]) =>
    own.some(({ author }) => author !== own[0].author),
  );
  return new Map(batches.slice(0, MOST_CHOICES).map(([name, own]) => [name, own.map(({ id }) => id)]));
}
