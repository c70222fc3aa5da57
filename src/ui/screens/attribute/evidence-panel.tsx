import { useState, type ReactNode } from 'react';
import { Select } from '../../components/fields.tsx';
import { TextEvidence } from '../../evidence/text-evidence.tsx';
import { t } from '../../i18n.ts';

/** The shading, for the leader against the runner-up or for any two authors that the user picks. */
export function EvidencePanel({ text, authors }: { text: string; authors: string[] }): ReactNode {
  const [first, setFirst] = useState<string>();
  const [second, setSecond] = useState<string>();
  const choice = (automatic: string, author: string | undefined, set: typeof setFirst) => ({
    options: [automatic, ...authors].map((label, value) => ({ label, value })),
    value: authors.indexOf(author!) + 1,
    onChange: (value: number) => set(authors[value - 1]),
  });
  return (
    <section className="card stack">
      <div className="heading">
        <h2>{t('Evidence')}</h2>
        <div className="pair row">
          <Select label={t('For')} {...choice(t('The leader'), first, setFirst)} />
          <Select label={t('Against')} {...choice(t('The best of the rest'), second, setSecond)} />
        </div>
      </div>
      <TextEvidence {...{ text, first, second }} />
    </section>
  );
}
