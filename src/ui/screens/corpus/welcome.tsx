import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Section } from '../../components/page.tsx';
import { Progress } from '../../components/progress.tsx';
import { say, t } from '../../i18n.ts';
import { editing } from '../../state/corpus.ts';
import { QUESTION_SAMPLES, SAMPLES, openSample, type Sample } from '../../state/samples.ts';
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
  const isEditing = useStore(editing, ({ running }) => running);
  const [isOpening, setIsOpening] = useState(false);
  async function open(sample: Sample): Promise<void> {
    setIsOpening(true);
    await openSample(sample).catch((error: unknown) => editing.setState({ error }));
    setIsOpening(false);
  }
  const cardsOf = (samples: Sample[]): ReactNode => (
    <div className="samples columns">
      {samples.map((sample) => (
        <button
          key={sample.name}
          type="button"
          className="sample card"
          disabled={isEditing || isOpening}
          onClick={() => open(sample)}
        >
          <strong>{say(sample.title)}</strong> <span className="muted">{say(sample.about)}</span>
        </button>
      ))}
    </div>
  );
  return (
    <>
      <Section title={t('Try a sample')}>{cardsOf(SAMPLES)}</Section>
      {isOpening && !isEditing && <Progress label={t('Opening the sample')} />}
      <Section title={t('Or ask another question')}>{cardsOf(QUESTION_SAMPLES)}</Section>
    </>
  );
}
