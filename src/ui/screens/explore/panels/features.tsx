import type { ReactNode } from 'react';
import type { Overview } from '../../../../engine/exploration/texts.ts';
import { FEATURE_TABLE, type FeatureTableSettings } from '../../../../options/exploration.ts';
import { toStyloLines } from '../../../../report/stylo-table.ts';
import { tableSavers, type TableData } from '../../../components/columns.ts';
import { DataTable } from '../../../components/data-table.tsx';
import { ExportButtons } from '../../../components/export-buttons.tsx';
import { Section } from '../../../components/page.tsx';
import { download } from '../../../download.ts';
import { t } from '../../../i18n.ts';
import { COUNTED, Controls } from '../controls/controls.tsx';
import { caption } from '../describe.ts';
import { describeFeatures } from '../descriptions.ts';
import { itemTable } from '../item-columns.tsx';
import { Notes, Outcome } from '../outcome.tsx';
import { Reproduce } from '../reproduce.tsx';
import { commandFor, useChart, type ViewAnswer } from '../use-view.ts';

const MOST_COLUMNS = 30;

export function FeaturesPanel({ corpus }: { corpus: Overview }): ReactNode {
  const answer = useChart('featureTable', FEATURE_TABLE);
  return (
    <>
      <Controls declared={FEATURE_TABLE} corpus={corpus} main={['values', ...COUNTED]} />
      <Outcome of={answer}>{(result) => <Features {...result} />}</Outcome>
    </>
  );
}

function Features({ view, request }: ViewAnswer<'featureTable', FeatureTableSettings>): ReactNode {
  const { items, features, matrix } = view;
  const title = t('Feature table');
  const made = describeFeatures({ view, request });
  const digits = request.values === 'counts' ? 0 : 3;
  const tabulate = (labels: string[]): TableData<number> =>
    itemTable(
      items,
      labels.map((label, column) => ({ label, digits, value: (i) => matrix[i][column] })),
    );
  const formats = {
    ...tableSavers(`${title} ${made.name}`, () => ({ title, note: made.caption, ...tabulate(features) })),
    stylo: async () => download('table_with_frequencies.txt', `${toStyloLines(view).join('\n')}\n`),
  };
  const isCut = features.length > MOST_COLUMNS;
  return (
    <>
      <Notes notes={view.notes} />
      <Section
        title={title}
        lead={caption(
          made.caption,
          isCut && t('{{columns}} features are shown; a saved file has them all.', { columns: MOST_COLUMNS }),
        )}
        actions={<ExportButtons title={title} formats={formats} />}
      >
        <DataTable title={title} {...tabulate(features.slice(0, MOST_COLUMNS))} exportable={false} />
        <Reproduce command={commandFor('features', FEATURE_TABLE, request)} />
      </Section>
    </>
  );
}
