import type { ReactNode } from 'react';
import type { WeighedFeature } from '../../../engine/verification/verifier.ts';
import type { Finding } from '../../../engine/verification/verify-case.ts';
import * as Wording from '../../../report/verification/wording.ts';
import type { Column } from '../../components/columns.ts';
import { DataTable } from '../../components/data-table.tsx';
import { Section } from '../../components/page.tsx';
import { say, t } from '../../i18n.ts';

export function Evidence({ finding }: { finding: Finding }): ReactNode {
  const columns: Column<WeighedFeature>[] = [
    { label: t('Feature'), value: ({ text }) => text },
    { label: t('In the known'), value: ({ known }) => known },
    { label: t('In the questioned'), value: ({ questioned }) => questioned },
    { label: t('Kind'), value: ({ kind }) => say(Wording.FEATURE_KINDS[kind]) },
  ];
  return (
    <Section title={t('What weighs most')}>
      <div className="columns">
        {Wording.tellingPassages(finding).map(({ title, passages }) => (
          <div key={title.template} className="card stack">
            <h3>{say(title)}</h3>
            {passages.map(({ position, text }) => (
              <blockquote key={position} className="prose verify-passage" dir="auto">
                {text}
              </blockquote>
            ))}
          </div>
        ))}
      </div>
      <div className="columns">
        {Wording.tellingFeatures(finding).map(({ title, features }) => (
          <div key={title.template} className="card stack">
            <h3>{say(title)}</h3>
            <DataTable title={say(title)} rows={features} columns={columns} />
          </div>
        ))}
      </div>
      <p className="muted small">{say(Wording.ABOUT_FEATURES)}</p>
    </Section>
  );
}
