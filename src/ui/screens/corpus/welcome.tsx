import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Section } from '../../components/page.tsx';
import { t } from '../../i18n.ts';
import { addSample, editing } from '../../state/corpus.ts';
import { PasteButton } from './paste.tsx';

export function Invitation(): ReactNode {
  return (
    <div className="invitation stack">
      <h2>{t('Drop texts by two or more authors here')}</h2>
      <p className="muted">
        {t(
          'Give each author a folder, name the files like Tagore_Gora.txt, or bring a table with an author and a text column.',
        )}
      </p>
      <p className="muted small">
        {t('Text, Word, PDF, EPUB, HTML, TEI, CSV, Excel, JSON and ZIP all work. You can also')}{' '}
        <PasteButton />
      </p>
    </div>
  );
}

export function Samples(): ReactNode {
  const isBusy = useStore(editing, ({ running }) => running);
  const samples = [
    {
      name: 'bengali-styles',
      title: t('Three Bengali styles'),
      about: t(
        'Formal old prose, chat and news reports on the same four subjects. Model-written, and ascribed to no person.',
      ),
    },
    {
      name: 'state-of-the-union',
      title: t('State of the Union'),
      about: t(
        'Five addresses each by six presidents of the United States, and six more to attribute. In English.',
      ),
    },
  ];
  return (
    <Section title={t('Try a sample')}>
      <div className="columns">
        {samples.map(({ name, title, about }) => (
          <button
            key={name}
            type="button"
            className="sample card"
            disabled={isBusy}
            onClick={() => addSample(name, title)}
          >
            <strong>{title}</strong> <span className="muted">{about}</span>
          </button>
        ))}
      </div>
    </Section>
  );
}
