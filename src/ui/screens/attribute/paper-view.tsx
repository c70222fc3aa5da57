import type { ReactNode } from 'react';
import type { Answer } from '../../../worker/attribute/attribute-one.ts';
import { AuthorName } from '../../components/author-name.tsx';
import { DataTable, type PageColumn } from '../../components/data-table.tsx';
import { Disclosure } from '../../components/disclosure.tsx';
import { Section } from '../../components/page.tsx';
import { formatFromLogarithm } from '../../format.ts';
import { t } from '../../i18n.ts';

/** The answer as the fusion paper prints it: each author's raw product. */
export function RawProducts({ ranking }: Pick<Answer, 'ranking'>): ReactNode {
  const columns: PageColumn<Answer['ranking'][number]>[] = [
    {
      label: t('Author'),
      value: ({ author }) => author,
      render: ({ author }) => <AuthorName name={author} />,
    },
    {
      label: t('Product'),
      value: ({ score }) => formatFromLogarithm(score),
      order: ({ score }) => score,
    },
    { label: t('Natural logarithm'), value: ({ score }) => score, digits: 3 },
  ];
  return (
    <Section
      title={t('Raw products')}
      lead={t('As Anisuzzaman and Salam (2018) give them. The largest wins.')}
    >
      <DataTable title={t('Raw products')} rows={ranking} columns={columns} />
    </Section>
  );
}

export function RomanisedForm({ text, open }: { text: string; open: boolean }): ReactNode {
  return (
    <Disclosure summary={t('Romanised form')} open={open}>
      <p className="romanised" lang="bn-Latn">
        {text}
      </p>
    </Disclosure>
  );
}
