import type { ReactNode } from 'react';
import { ABOUT_A_REFERENCE } from '../../../options/verification-notes.ts';
import { FEWEST_REFERENCE_AUTHORS } from '../../../options/verification.ts';
import { Disclosure } from '../../components/disclosure.tsx';
import { Checkbox, Segmented, Select, TextArea, TextField } from '../../components/fields.tsx';
import { useKeptFiles } from '../../files/kept-files.ts';
import { say, t } from '../../i18n.ts';
import { Files } from './files.tsx';
import { useVerify, type Origin } from './state.ts';
import type { CaseDraft } from './use-case.ts';

/** A table of sentences has more documents than a list can offer; the rest can be pasted. */
const MOST_CHOICES = 1000;

export function CaseForm({ draft }: { draft: CaseDraft }): ReactNode {
  const { pasted, named } = useVerify();
  const { origins } = draft;
  return (
    <div className="verify-parts">
      <Part draft={draft} part="known" title={t('Known texts')}>
        {origins.known === 'project' ? (
          <Candidate draft={draft} />
        ) : (
          <>
            <Files
              part="known"
              adds
              label={t('Add known texts')}
              hint={t('Texts that the candidate surely wrote')}
            />
            <TextField
              label={t('Candidate’s name (optional)')}
              value={named}
              onChange={(named) => useVerify.setState({ named })}
            />
          </>
        )}
      </Part>
      <Part draft={draft} part="questioned" title={t('Questioned text')}>
        {origins.questioned === 'project' && <Questioned draft={draft} />}
        {origins.questioned === 'files' && (
          <Files
            part="questioned"
            adds
            label={t('Add the questioned text')}
            hint={t('One or more texts of at least 50 words')}
          />
        )}
        {origins.questioned === 'paste' && (
          <TextArea
            hideLabel
            label={t('Paste the questioned text')}
            value={pasted}
            onChange={(pasted) => useVerify.setState({ pasted })}
          />
        )}
      </Part>
      <Part draft={draft} part="reference" title={t('Reference corpus')}>
        <Reference draft={draft} />
      </Part>
    </div>
  );
}

interface PartProps {
  draft: CaseDraft;
  part: keyof CaseDraft['origins'];
  title: string;
  children: ReactNode;
}

function Part({ draft, part, title, children }: PartProps): ReactNode {
  const options: { value: Origin; label: string }[] = [{ value: 'files', label: t('Files') }];
  if (draft.authors.length > 0) options.unshift({ value: 'project', label: t('Project') });
  if (part === 'reference' && draft.otherWriters.length > 0)
    options.splice(-1, 0, { value: 'others', label: t('Other writers') });
  if (part === 'questioned') options.push({ value: 'paste', label: t('Paste') });
  const choose = (origin: Origin): void =>
    useVerify.setState(({ origins }) => ({ origins: { ...origins, [part]: origin } }));
  return (
    <div className="card stack">
      <div className="heading">
        <h2>{title}</h2>
        {options.length > 1 && (
          <Segmented
            hideLabel
            label={title}
            options={options}
            value={draft.origins[part]}
            onChange={choose}
          />
        )}
      </div>
      {children}
    </div>
  );
}

function Reference({
  draft: { origins, authors, otherWriters, candidate },
}: {
  draft: CaseDraft;
}): ReactNode {
  const hasFiles = useKeptFiles('verify reference').files.length > 0;
  const about = <p className="muted small">{say(ABOUT_A_REFERENCE)}</p>;
  if (origins.reference === 'files')
    return (
      <>
        <Files
          part="reference"
          adds
          label={t('Add a reference corpus')}
          hint={t('Four or more other authors, with several works each')}
        />
        {!hasFiles && about}
      </>
    );
  const names = [...(origins.reference === 'project' ? authors : []), ...otherWriters].filter(
    (author) => origins.known !== 'project' || author !== candidate,
  );
  const count = names.length;
  const isEnough = count >= FEWEST_REFERENCE_AUTHORS;
  return (
    <>
      <p className="muted">
        {isEnough
          ? t('The project’s {{count}} other authors show how alike different people’s texts are.', { count })
          : t('The reference needs at least {{fewest}} authors besides the candidate, and has {{count}}.', {
              fewest: FEWEST_REFERENCE_AUTHORS,
              count,
            })}
      </p>
      {isEnough ? (
        <Disclosure summary={t('Who they are')}>
          <p className="verify-works">
            <bdi>{names.join(', ')}</bdi>
          </p>
        </Disclosure>
      ) : (
        about
      )}
    </>
  );
}

function Candidate({
  draft: { authors, candidate, documents, questioned, origins },
}: {
  draft: CaseDraft;
}): ReactNode {
  const without = useVerify((state) => state.without);
  const inQuestion =
    origins.questioned === 'project' ? questioned.filter(({ author }) => author === candidate) : [];
  const works = [
    ...new Set(documents.filter(({ author }) => author === candidate).map(({ work }) => work)),
  ].filter((work) => !inQuestion.some((text) => text.work === work));
  const count = works.filter((work) => !without.includes(work)).length;
  const toggle = (work: string, known: boolean): void =>
    useVerify.setState({ without: known ? without.filter((other) => other !== work) : [...without, work] });
  return (
    <>
      <Select
        label={t('Candidate')}
        options={authors.map((author) => ({ value: author, label: author }))}
        value={candidate!}
        onChange={(candidate) => useVerify.setState({ candidate, without: [] })}
      />
      <Disclosure summary={t('Works used: {{count}} of {{total}}', { count, total: works.length })}>
        <div className="verify-works">
          {works.slice(0, MOST_CHOICES).map((work) => (
            <Checkbox
              key={work}
              label={work}
              value={!without.includes(work)}
              onChange={(known) => toggle(work, known)}
            />
          ))}
        </div>
      </Disclosure>
    </>
  );
}

function Questioned({ draft: { documents, questioned } }: { draft: CaseDraft }): ReactNode {
  const options = documents
    .toSorted((a, b) => Number(a.author !== null) - Number(b.author !== null))
    .slice(0, MOST_CHOICES)
    .map(({ id, name }) => ({ value: id, label: name }));
  const count = documents.filter(({ author }) => author === null).length;
  const all = { value: 'unknown' as const, label: t('All {{count}} texts without an author', { count }) };
  if (questioned.length === 0) return null;
  return (
    <Select<number | 'unknown'>
      label={t('Document')}
      options={count > 1 ? [all, ...options] : options}
      value={questioned.length > 1 ? 'unknown' : questioned[0].id}
      onChange={(questionedId) => useVerify.setState({ questionedId })}
    />
  );
}
