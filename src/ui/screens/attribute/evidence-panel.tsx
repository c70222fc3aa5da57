import { memo, useState, type ReactNode } from 'react';
import { Select } from '../../components/fields.tsx';
import { TextEvidence } from '../../evidence/text-evidence.tsx';
import { t } from '../../i18n.ts';
import { usePrior } from './prior.tsx';
import { Reproduce } from './reproduce.tsx';

interface EvidencePanelProps {
  text: string;
  method: string;
  authors: string[];
}

/** The shading, for the leader against the runner-up or for any two authors that the user picks. */
export function EvidencePanel({ text, method, authors }: EvidencePanelProps): ReactNode {
  const prior = usePrior();
  const [pickedFirst, setFirst] = useState<string>();
  const [pickedSecond, setSecond] = useState<string>();
  // A retrained model may have lost an author.
  const [first, second] = [pickedFirst, pickedSecond].map((picked) =>
    authors.find((name) => name === picked),
  );
  return (
    <section className="card stack">
      <div className="heading">
        <h2>{t('Evidence')}</h2>
        <div className="pair row">
          <Side
            label={t('For')}
            automatic={t('The leader')}
            authors={authors}
            author={first}
            onChange={setFirst}
          />
          <Side
            label={t('Against')}
            automatic={t('The best of the rest')}
            authors={authors}
            author={second}
            onChange={setSecond}
          />
        </div>
      </div>
      <TextEvidence {...{ text, first, second }} />
      <Reproduce
        method={method}
        options={{ ...prior, evidence: true, for: first, against: second }}
        file="text.txt"
        content={() => text}
      />
    </section>
  );
}

interface SideProps {
  label: string;
  /** Names the choice of no author. */
  automatic: string;
  authors: string[];
  author?: string;
  onChange(author?: string): void;
}

/** Hundreds of options are too many to draw again at each keystroke. */
const Side = memo(function Side({ label, automatic, authors, author, onChange }: SideProps) {
  return (
    <Select
      label={label}
      options={[automatic, ...authors].map((name, value) => ({ label: name, value }))}
      value={authors.indexOf(author!) + 1}
      onChange={(value) => onChange(authors[value - 1])}
    />
  );
});
