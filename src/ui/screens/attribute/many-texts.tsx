import { useEffect, useState, type ReactNode } from 'react';
import { MANY_TEXTS, labelsForPool } from '../../../options/attribution.ts';
import { labelColumns } from '../../../report/label-columns.ts';
import { answerColumns } from '../../../report/verdict.ts';
import type { AnsweredText, ManyAnswers, ManyQuestion } from '../../../worker/attribute/attribute-many.ts';
import type { ModelAddress } from '../../../worker/attribute/open-model.ts';
import { connect } from '../../../worker/client.ts';
import { AuthorName } from '../../components/author-name.tsx';
import { Button } from '../../components/button.tsx';
import { Callout, ErrorCallout } from '../../components/callout.tsx';
import { DataTable, type PageColumn } from '../../components/data-table.tsx';
import { DropZone } from '../../components/drop-zone.tsx';
import { Select } from '../../components/fields.tsx';
import { Section } from '../../components/page.tsx';
import { Progress } from '../../components/progress.tsx';
import { useMethodName } from '../../evidence/model.ts';
import { DroppedFiles } from '../../files/dropped-files.tsx';
import { useKeptFiles } from '../../files/kept-files.ts';
import { say, t, tn } from '../../i18n.ts';
import { createProjectJob } from '../../jobs/job.ts';
import { useFollowing } from '../../jobs/use-live.ts';
import { setProjectSetting, useOpenProject } from '../../state/project.ts';
import { replaceText } from './draft.ts';
import { addDropped, changeDropped, useToOpen } from './dropped-texts.ts';
import { usePrior } from './prior.tsx';
import { Reproduce } from './reproduce.tsx';

const POOL_SETTING = 'pool by';

/** A worker of its own, so that a long table neither delays typing nor, when cancelled, unloads the model. */
const client = connect('attribute');
const attributing = createProjectJob(
  client,
  (api, question: ManyQuestion & { revision: string }, onProgress) => api.attributeMany(question, onProgress),
);

/** Dropped files and table rows, and the project's unknown and disputed documents, in one table. */
export function ManyTexts({ model }: { model: ModelAddress }): ReactNode {
  const { files, isRead, error: unkept } = useKeptFiles('to attribute');
  const { toOpen } = useToOpen();
  const [unsaved, setUnsaved] = useState<unknown>();
  const project = useOpenProject();
  const pool = String(project.settings[POOL_SETTING] ?? '');
  const options = { ...usePrior(), pool };
  const method = useMethodName(model.method);
  const hasTexts = isRead && (files.length > 0 || project.unknown > 0);
  const { result, error, pending, progress, cancel, retry } = useFollowing(
    attributing,
    hasTexts ? { model, files, options, revision: project.revision } : null,
  );
  useEffect(() => {
    if (!toOpen || pending || !result) return;
    useToOpen.setState({ toOpen: undefined });
    const [row, another] = result.rows.filter(({ file }) => file === toOpen);
    if (row && !another) void open(row);
  }, [toOpen, pending, result]);
  const choosePool = (field: string): void => void setProjectSetting(POOL_SETTING, field).catch(setUnsaved);
  const clear = (): void => {
    void changeDropped(files, []);
    choosePool('');
  };
  const again = <Button onClick={retry}>{t('Try again')}</Button>;

  return (
    <Section
      title={t('Many texts')}
      lead={t(
        'Each file or table row gets an answer. Documents of the corpus marked unknown or disputed appear here by themselves.',
      )}
      actions={files.length > 0 && <Button onClick={clear}>{t('Clear the dropped files')}</Button>}
    >
      <DropZone label={t('Files to attribute')} onFiles={addDropped}>
        <span className="muted">{t('Drop texts to attribute here. They do not join the corpus.')}</span>
      </DropZone>
      {pending && <Progress label={t('Attributing…')} value={progress} onCancel={cancel} />}
      <ErrorCallout error={error} actions={again} />
      {hasTexts && !pending && !result && !error && <Callout actions={again}>{t('Cancelled.')}</Callout>}
      <ErrorCallout error={unkept ?? unsaved} />
      <DroppedFiles
        files={files}
        labels={labelsForPool(pool)}
        problems={result?.problems}
        onChange={(changed) => changeDropped(files, changed)}
      />
      {hasTexts && <PoolPicker pool={pool} fields={result?.fields ?? []} onChoose={choosePool} />}
      {result?.notes.map((note) => (
        <Callout key={note.template}>{say(note)}</Callout>
      ))}
      {result && result.rows.length > 0 && (
        <div className="attributions stack">
          <p className="muted small">
            {tn(
              result.rows.length,
              '{{count}} text, by {{method}}. Its name opens it above.',
              '{{count}} texts, by {{method}}. A name opens that text above.',
              { method },
            )}
          </p>
          <DataTable title={t('Attributions')} rows={result.rows} columns={columnsFor(result, pending)} />
          <Reproduce
            method={model.method}
            options={options}
            file="texts.jsonl"
            content={() => client.api.textsFile()}
          />
        </div>
      )}
    </Section>
  );
}

function PoolPicker({
  pool,
  fields,
  onChoose,
}: {
  pool: string;
  fields: string[];
  onChoose(field: string): void;
}): ReactNode {
  const names = new Map([
    ['', t('Nothing: each text by itself')],
    ['author', t('Label in the file')],
    ['work', t('Work')],
  ]);
  const options = [...new Set(['', ...fields, pool])].map((value) => ({
    value,
    label: names.get(value) ?? value,
  }));
  if (options.length === 1) return null;
  return (
    <div className="controls">
      <Select label={say(MANY_TEXTS.pool.label)} value={pool} options={options} onChange={onChoose} />
    </div>
  );
}

function columnsFor({ rows, candidates }: ManyAnswers, areOutdated: boolean): PageColumn<AnsweredText>[] {
  const [name, ...others] = answerColumns(candidates, 2, say);
  return [
    {
      ...name,
      render: (row) => (
        <Button kind="link" title={row.opening} disabled={areOutdated} onClick={() => open(row)}>
          <bdi>{row.name}</bdi>
        </Button>
      ),
    },
    ...others.map((column): PageColumn<AnsweredText> => {
      const render = (row: AnsweredText): ReactNode =>
        row.words > 0 ? <AuthorName name={column.value!(row) as string} /> : '–';
      return column.holdsAuthor ? { ...column, render } : column;
    }),
    ...labelColumns(rows),
  ];
}

async function open({ index, name, file }: AnsweredText): Promise<void> {
  replaceText(await client.api.textOfRow(index), { name, file });
  document.querySelector<HTMLElement>('.text-box textarea')?.focus();
}
