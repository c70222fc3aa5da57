import type { ReactNode } from 'react';
import type { CaseFinding } from '../../../engine/verification/verify-case.ts';
import { featureTables } from '../../../report/verification/tables.ts';
import * as Wording from '../../../report/verification/wording.ts';
import { TableCard } from '../../components/data-table.tsx';
import { Section } from '../../components/page.tsx';
import { say, t } from '../../i18n.ts';

export function Evidence({ finding }: { finding: CaseFinding }): ReactNode {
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
        {featureTables(finding).map((table, i) => (
          <TableCard key={i} table={table} />
        ))}
      </div>
      <p className="muted small">{say(Wording.ABOUT_FEATURES)}</p>
    </Section>
  );
}
