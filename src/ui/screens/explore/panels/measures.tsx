import type { ReactNode } from 'react';
import type { Overview } from '../../../../engine/exploration/texts.ts';
import { TEXT_MEASURES, type TextMeasureSettings } from '../../../../options/exploration.ts';
import { measureColumns } from '../../../../report/text-measures.ts';
import { DataTable } from '../../../components/data-table.tsx';
import { Section } from '../../../components/page.tsx';
import { t } from '../../../i18n.ts';
import { Controls } from '../controls/controls.tsx';
import { describeMeasures } from '../descriptions.ts';
import { itemTable } from '../item-columns.tsx';
import { Notes, Outcome } from '../outcome.tsx';
import { Reproduce } from '../reproduce.tsx';
import { commandFor, useChart, type ViewAnswer } from '../use-view.ts';

export function MeasuresPanel({ corpus }: { corpus: Overview }): ReactNode {
  const answer = useChart('textMeasures', TEXT_MEASURES);
  return (
    <>
      <Controls declared={TEXT_MEASURES} corpus={corpus} main={['unit', 'sampleWords', 'samplesPerWork']} />
      <Outcome of={answer}>{(result) => <Measures {...result} />}</Outcome>
    </>
  );
}

function Measures({ view, request }: ViewAnswer<'textMeasures', TextMeasureSettings>): ReactNode {
  const title = t('Measures of each text');
  const { caption, name } = describeMeasures({ view, request });
  return (
    <>
      <Notes notes={view.notes} />
      <Section title={title} lead={caption}>
        <DataTable
          title={title}
          name={`${title} ${name}`}
          note={caption}
          {...itemTable(view.items, measureColumns(view.measures))}
        />
        <Reproduce command={commandFor('measures', TEXT_MEASURES, request)} />
      </Section>
    </>
  );
}
