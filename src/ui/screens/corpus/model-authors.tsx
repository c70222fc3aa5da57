import type { ReactNode } from 'react';
import { AuthorName } from '../../components/author-name.tsx';
import { Section } from '../../components/page.tsx';
import { say, t } from '../../i18n.ts';
import { useProject } from '../../state/project.ts';
import { sampleOf } from '../../state/samples.ts';

/** Whom a model without texts knows, since no table of documents shows it. */
export function ModelAuthors({ authors }: { authors: string[] }): ReactNode {
  const credit = useProject(({ project }) => sampleOf(project)?.credit);
  return (
    <div className="card">
      <Section title={t('The model’s authors')}>
        <ul className="model-authors">
          {authors.map((author) => (
            <li key={author}>
              <AuthorName name={author} />
            </li>
          ))}
        </ul>
        {credit && <p className="muted small">{say(credit)}</p>}
      </Section>
    </div>
  );
}
