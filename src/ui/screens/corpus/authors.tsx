import { useMemo, useState, type ReactNode } from 'react';
import type { AuthorRow } from '../../../project/views/lists.ts';
import { AuthorName } from '../../components/author-name.tsx';
import { Button } from '../../components/button.tsx';
import type { PageColumn } from '../../components/columns.ts';
import { DataTable } from '../../components/data-table.tsx';
import { Section } from '../../components/page.tsx';
import { t } from '../../i18n.ts';
import { authorColour } from '../../palette.ts';
import { NameDialog } from '../../projects/name-dialog.tsx';
import { changeCorpus } from '../../state/corpus.ts';

interface AuthorsProps {
  authors: AuthorRow[];
  onShow(author: string | null): void;
}

export function Authors({ authors, onShow }: AuthorsProps): ReactNode {
  const [renaming, setRenaming] = useState<string | null>(null);
  const mostWords = useMemo(() => Math.max(1, ...authors.map(({ words }) => words)), [authors]);
  const columns: PageColumn<AuthorRow>[] = [
    {
      label: t('Author'),
      value: ({ author }) => author,
      render: ({ author, isOtherWriter }) => (
        <>
          <Button kind="link" className="plain" onClick={() => onShow(author)}>
            <AuthorName name={author} />
          </Button>
          {isOtherWriter && <span className="tag">{t('Other writer')}</span>}
        </>
      ),
    },
    { label: t('Works'), value: ({ works }) => works },
    { label: t('Documents'), value: ({ documents }) => documents },
    { label: t('Words'), value: ({ words }) => words },
    {
      label: 'share',
      header: <span className="visually-hidden">{t('Share of the words')}</span>,
      value: () => null,
      render: ({ author, words }) => (
        <span className="share">
          <span style={{ width: `${(100 * words) / mostWords}%`, background: authorColour(author) }} />
        </span>
      ),
    },
    {
      label: '',
      header: <span className="visually-hidden">{t('Actions')}</span>,
      value: () => null,
      render: ({ author }) =>
        author !== null && (
          <Button
            kind="link"
            aria-label={t('Rename {{author}}', { author })}
            onClick={() => setRenaming(author)}
          >
            {t('Rename')}
          </Button>
        ),
    },
  ];

  return (
    <Section title={t('Authors')}>
      <DataTable title={t('Authors')} rows={authors} columns={columns} />
      {renaming !== null && (
        <NameDialog
          title={t('Rename {{author}}', { author: renaming })}
          label={t('Name')}
          help={t('Give the name of another author to merge the two.')}
          initial={renaming}
          suggestions={authors.flatMap(({ author }) => (author === renaming ? [] : (author ?? [])))}
          action={t('Rename')}
          onClose={() => setRenaming(null)}
          onSubmit={(label) => {
            setRenaming(null);
            void changeCorpus({ kind: 'rename', author: renaming, label });
          }}
        />
      )}
    </Section>
  );
}
