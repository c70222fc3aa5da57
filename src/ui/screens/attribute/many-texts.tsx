import { useEffect, type ReactNode } from 'react';
import type { Verdict } from '../../../engine/attribution/model.ts';
import type { AnsweredText, ManyQuestion } from '../../../worker/attribute/attribute-many.ts';
import type { ModelAddress } from '../../../worker/attribute/open-model.ts';
import { connect } from '../../../worker/client.ts';
import { AuthorName } from '../../components/author-name.tsx';
import { Button } from '../../components/button.tsx';
import { Callout, ErrorCallout } from '../../components/callout.tsx';
import { DataTable, type Column } from '../../components/data-table.tsx';
import { DropZone } from '../../components/drop-zone.tsx';
import { FileProblems } from '../../components/file-problems.tsx';
import { Section } from '../../components/page.tsx';
import { Progress } from '../../components/progress.tsx';
import { useMethodName } from '../../evidence/model.ts';
import { t, tn } from '../../i18n.ts';
import { createProjectJob } from '../../jobs/job.ts';
import { useFollowing } from '../../jobs/use-live.ts';
import { useProject } from '../../state/project.ts';
import { replaceText } from './draft.ts';
import { addDropped, clearDropped, restoreDropped, useDropped } from './dropped-texts.ts';
import { EncodingChoices } from './encoding-choices.tsx';

/** A worker of its own, so that a long table neither delays typing nor, when cancelled, unloads the model. */
const client = connect('attribute');
const attributing = createProjectJob(
  client,
  (api, question: ManyQuestion & { revision: string }, onProgress) => api.attributeMany(question, onProgress),
);

/** Dropped files and table rows, and the project's unknown and disputed documents, in one table. */
export function ManyTexts({ model }: { model: ModelAddress }): ReactNode {
  const { projectId, files, encodings, toOpen, error: unkept } = useDropped();
  const project = useProject((state) => state.project!);
  const method = useMethodName(model.method);
  const hasTexts = projectId === project.id && (files.length > 0 || project.unknown > 0);
  const { result, error, pending, progress, cancel, retry } = useFollowing(
    attributing,
    hasTexts ? { model, files, encodings, revision: project.revision } : null,
  );
  useEffect(() => restoreDropped(project.id), [project.id]);
  useEffect(() => {
    if (!toOpen || pending || !result) return;
    useDropped.setState({ toOpen: undefined });
    const [row, another] = result.rows.filter(({ file }) => file === toOpen);
    if (row && !another) void open(row);
  }, [toOpen, pending, result]);
  const again = <Button onClick={retry}>{t('Try again')}</Button>;

  return (
    <Section
      title={t('Many texts')}
      lead={t(
        'Each file or table row gets an answer. Documents of the corpus marked unknown or disputed appear here by themselves.',
      )}
      actions={files.length > 0 && <Button onClick={clearDropped}>{t('Clear the dropped files')}</Button>}
    >
      <DropZone label={t('Files to attribute')} onFiles={addDropped}>
        <span className="muted">{t('Drop texts to attribute here. They do not join the corpus.')}</span>
      </DropZone>
      {pending && <Progress label={t('Attributing…')} value={progress} onCancel={cancel} />}
      <ErrorCallout error={error} actions={again} />
      {hasTexts && !pending && !result && !error && <Callout actions={again}>{t('Cancelled.')}</Callout>}
      <ErrorCallout error={unkept} />
      {result && <FileProblems problems={result.problems} />}
      {result && <EncodingChoices {...result} />}
      {result && result.rows.length > 0 && (
        <>
          <p className="muted small">
            {tn(
              result.rows.length,
              '{{count}} text, by {{method}}. Its name opens it above.',
              '{{count}} texts, by {{method}}. A name opens that text above.',
              { method },
            )}
          </p>
          <DataTable
            title={t('Attributions')}
            rows={result.rows}
            columns={columnsFor(result.rows, pending)}
          />
        </>
      )}
    </Section>
  );
}

function columnsFor(rows: AnsweredText[], areOutdated: boolean): Column<AnsweredText>[] {
  const verdicts: Record<Verdict, string> = {
    author: t('Likely'),
    unsure: t('Not sure'),
    none: t('None of these'),
    'too-short': t('Too short'),
  };
  const place = (index: number, name: string, share: string): Column<AnsweredText>[] => [
    {
      label: name,
      value: ({ ranking }) => ranking[index]?.author ?? null,
      render: ({ ranking }) => (ranking[index] ? <AuthorName name={ranking[index].author} /> : '–'),
    },
    { label: share, value: ({ ranking }) => ranking[index]?.probability ?? null, percent: true },
  ];
  const labelled = rows.some(({ label }) => label !== null);
  return [
    {
      label: t('Name'),
      value: ({ name }) => name,
      render: (row) => (
        <Button kind="link" title={row.opening} disabled={areOutdated} onClick={() => open(row)}>
          <bdi>{row.name}</bdi>
        </Button>
      ),
    },
    { label: t('Words'), value: ({ words }) => words },
    { label: t('Verdict'), value: ({ verdict }) => verdicts[verdict] },
    ...place(0, t('Leader'), t('Probability')),
    ...place(1, t('Runner-up'), t('Runner-up’s probability')),
    ...(labelled ? [{ label: t('Label in the file'), value: ({ label }: AnsweredText) => label }] : []),
  ];
}

async function open({ index, name, file }: AnsweredText): Promise<void> {
  replaceText(await client.api.textOfRow(index), { name, file });
  document.querySelector<HTMLElement>('.text-box textarea')?.focus();
}
