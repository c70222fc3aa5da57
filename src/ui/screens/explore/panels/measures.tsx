import type { ReactNode } from 'react';
import type { Overview } from '../../../../engine/exploration/texts.ts';
import { TEXT_MEASURES } from '../../../../options/exploration.ts';
import { measureColumns } from '../../../../report/text-measures.ts';
import { DataTable } from '../../../components/data-table.tsx';
import { Section } from '../../../components/page.tsx';
import { t } from '../../../i18n.ts';
import { Controls } from '../controls/controls.tsx';
import { describeTexts } from '../describe.ts';
import { itemTable } from '../item-columns.tsx';
import { Notes, Outcome } from '../outcome.tsx';
import { Reproduce } from '../reproduce.tsx';
import { commandFor, useChart } from '../use-view.ts';

export function MeasuresPanel({ corpus }: { corpus: Overview }): ReactNode {
  const answer = useChart('textMeasures', TEXT_MEASURES);
  const title = t('Measures of each text');
  return (
    <>
      <Controls declared={TEXT_MEASURES} corpus={corpus} main={['unit', 'sampleWords', 'samplesPerWork']} />
      <Outcome of={answer}>
        {({ view: { items, notes, measures }, request }) => (
          <>
            <Notes notes={notes} />
            <Section title={title} lead={describeTexts(request, items)}>
              <DataTable
                title={title}
                note={describeTexts(request, items)}
                {...itemTable(items, measureColumns(measures))}
              />
              <Reproduce command={commandFor('measures', TEXT_MEASURES, request)} />
            </Section>
          </>
        )}
      </Outcome>
    </>
  );
}
