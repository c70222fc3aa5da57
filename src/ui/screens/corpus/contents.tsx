import { useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { AS_TYPED } from '../../../options/common.ts';
import type { Project } from '../../../project/records.ts';
import type { DocumentQuery } from '../../../project/views/lists.ts';
import { Callout, ErrorCallout } from '../../components/callout.tsx';
import { Disclosure } from '../../components/disclosure.tsx';
import { Checkbox } from '../../components/fields.tsx';
import { Progress } from '../../components/progress.tsx';
import { Stats } from '../../components/stats.tsx';
import { FileDialog } from '../../files/file-dialog.tsx';
import { FileList } from '../../files/file-list.tsx';
import type { FileSet } from '../../files/file-set.ts';
import { formatNumber } from '../../format.ts';
import { say, t } from '../../i18n.ts';
import { hrefOf } from '../../routing.ts';
import { changeCorpus, editing } from '../../state/corpus.ts';
import { isModelAlone } from '../../state/model-choice.ts';
import { Authors } from './authors.tsx';
import { Documents } from './documents.tsx';
import { FileProblems } from './files.tsx';
import { Findings } from './findings.tsx';
import { LabelQuestion, LabelRules } from './label-rules.tsx';
import { GuessedEncodings, ReadingSummary } from './readings.tsx';
import { TokenPreview } from './token-preview.tsx';
import { useAudit } from './use-audit.ts';
import { useView } from './use-view.ts';

interface ContentsProps {
  project: Project;
  onAddTexts(): void;
}

export default function Contents({ project, onAddTexts }: ContentsProps): ReactNode {
  const { result: overview, error } = useView((api, id) => api.overview(id), []);
  const audit = useAudit();
  const [query, setQuery] = useState<DocumentQuery>({ search: '' });
  const [openFile, setOpenFile] = useState<number | null>(null);
  const list = useRef<HTMLDivElement>(null);
  if (!overview) return <ErrorCallout error={error} />;

  function show(filter: Partial<DocumentQuery>): void {
    setQuery({ search: '', sort: query.sort, ...filter });
    list.current?.focus({ preventScroll: true });
    list.current?.scrollIntoView();
  }

  const files: FileSet = {
    place: project.id,
    revision: project.present.id,
    change: (change) => changeCorpus(change).then(() => !editing.getState().error),
  };
  const questions = overview.drops.filter(({ alternative }) => alternative);
  return (
    <>
      {questions.map((drop) => (
        <LabelQuestion key={drop.id} drop={drop} />
      ))}
      <GuessedEncodings {...overview.readings} onOpenFile={setOpenFile} />
      <FileProblems onOpenFile={setOpenFile} />
      {project.documents > 0 && <TooFewAuthors project={project} />}
      {overview.documents > 0 && (
        <>
          <Size project={project} />
          <div className="columns">
            <div className="stack">
              <Authors authors={overview.authors} onShow={(author) => show({ author })} />
              <LabelRules drops={overview.drops} />
              <Checkbox
                label={say(AS_TYPED.asTyped.label)}
                help={say(AS_TYPED.asTyped.help!)}
                value={project.asTyped}
                onChange={(on) => changeCorpus({ kind: 'as-typed', on })}
              />
              <ReadingSummary {...overview.readings} onOpenFile={setOpenFile} />
              {audit.result?.sample && <TokenPreview {...audit.result.sample} />}
            </div>
            <Findings audit={audit} onShow={(ids) => show({ ids })} onAddTexts={onAddTexts} />
          </div>
          <div ref={list} tabIndex={-1} className="document-list">
            <Documents
              project={project}
              audit={audit.result}
              fields={overview.fields}
              query={query}
              onQuery={setQuery}
              onOpenFile={setOpenFile}
            />
          </div>
        </>
      )}
      <Disclosure summary={t('Files, with their encodings and columns')}>
        <FileList files={files} onOpenFile={setOpenFile} />
      </Disclosure>
      {openFile !== null && (
        <FileDialog files={files} file={openFile} onClose={() => setOpenFile(null)}>
          <RereadingStatus />
        </FileDialog>
      )}
    </>
  );
}

function RereadingStatus(): ReactNode {
  const { running, progress, error } = useStore(editing);
  return running ? <Progress label={t('Reading files')} value={progress} /> : <ErrorCallout error={error} />;
}

function Size({ project: { authors, documents, unknown, words } }: { project: Project }): ReactNode {
  const items = [
    { label: t('Authors'), value: formatNumber(authors.length) },
    { label: t('Documents'), value: formatNumber(documents) },
    { label: t('Words'), value: formatNumber(words) },
  ];
  const toAttribute = {
    label: t('To attribute'),
    value: <a href={hrefOf('attribute')}>{formatNumber(unknown)}</a>,
  };
  return <Stats items={unknown > 0 ? [...items, toAttribute] : items} />;
}

function TooFewAuthors({ project }: { project: Project }): ReactNode {
  const { authors } = project;
  if (authors.length > 1) return null;
  if (isModelAlone(project))
    return (
      <Callout>
        {t(
          'The model answers as before: without its own texts, it cannot learn from these. They are kept for Verify, and for a model of your own.',
        )}
      </Callout>
    );
  return (
    <Callout tone="warning">
      {authors.length === 0
        ? t('No text has an author. Add texts by at least two authors.')
        : t('All texts are by one author, {{author}}. Add a text by at least one more.', {
            author: authors[0],
          })}
    </Callout>
  );
}
