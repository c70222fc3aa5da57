import type { ReactNode } from 'react';
import type { Overview } from '../../../../engine/exploration/texts.ts';
import { CONCORDANCE, type ConcordanceSettings } from '../../../../options/exploration.ts';
import { ChartFrame } from '../../../charts/chart-frame.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { TextField } from '../../../components/fields.tsx';
import { say, t, tn } from '../../../i18n.ts';
import { useSettings } from '../../../routing.ts';
import { ItemPlot } from '../charts/item-plot.tsx';
import { Lines, useLineListing } from '../concordance.tsx';
import { Controls } from '../controls/controls.tsx';
import { describeItem, describeMarks, join } from '../describe.ts';
import { describeConcordance } from '../descriptions.ts';
import { itemTable } from '../item-columns.tsx';
import { useLegend, useMarkFields } from '../marks.ts';
import { Outcome } from '../outcome.tsx';

import { commandFor, useChart, type ViewAnswer } from '../use-view.ts';

/** Up to this many works get a row each. More share their author's. */
const MOST_OWN_ROWS = 16;

export function ConcordancePanel({ corpus }: { corpus: Overview }): ReactNode {
  const [{ query }, change] = useSettings(CONCORDANCE);
  const [listing, sorting] = useLineListing();
  const answer = useChart('concordance', CONCORDANCE, listing);
  return (
    <>
      <Controls declared={CONCORDANCE} corpus={corpus} marks={['colourBy', 'shapeBy']}>
        <TextField
          type="search"
          label={say(CONCORDANCE.query.label)}
          help={say(CONCORDANCE.query.help!)}
          value={query}
          onChange={(value) => change({ query: value })}
        />
      </Controls>
      <Outcome of={answer}>
        {({ view, request }) =>
          request.query.trim() === '' ? (
            <EmptyState title={t('Look up a word')}>
              {t('See how often each work uses it, and read it in its lines.')}
            </EmptyState>
          ) : (
            <>
              {view.matches > 0 && <Rates {...{ view, request }} />}
              <Lines {...{ view, request, sorting }} />
            </>
          )
        }
      </Outcome>
    </>
  );
}

function Rates({ view, request }: ViewAnswer<'concordance', ConcordanceSettings>): ReactNode {
  const { rates } = view;
  const { colourBy, shapeBy } = useMarkFields();
  const legend = useLegend(rates);
  const title = t('The rate of “{{query}}” across works', { query: request.query });
  const axis = t('Per 10,000 words');
  const authors = new Set(rates.map(({ author }) => author));
  const isByAuthor = authors.size > 1 && rates.length > MOST_OWN_ROWS;
  const rowNames = rates.map(({ author, name }) =>
    isByAuthor ? (author ?? t('Unknown')) : describeItem({ author, name }),
  );
  const rows = [...new Set(rowNames)];
  return (
    <ChartFrame
      title={title}
      {...join(describeConcordance({ view, request }), describeMarks({ colourBy, shapeBy }))}
      note={t('Each point is a work.')}
      legend={colourBy || shapeBy ? legend : []}
      command={commandFor('concordance', CONCORDANCE, { ...request, limit: 'all' })}
      table={() =>
        itemTable(rates, [
          { label: t('Count'), value: (i) => rates[i].count },
          { label: axis, value: (i) => rates[i].perTenThousand, digits: 2 },
        ])
      }
    >
      <ItemPlot
        label={title}
        items={rates}
        xs={rates.map(({ perTenThousand }) => perTenThousand)}
        ys={rowNames.map((name) => rows.indexOf(name))}
        rows={rows}
        titles={[axis, '']}
        height={() => 80 + rows.length * (rows.length > 12 ? 20 : 32)}
        detail={(i) =>
          `${tn(rates[i].count, '{{count}} time', '{{count}} times')}; ${t('{{rate}} per 10,000 words', { rate: rates[i].perTenThousand })}`
        }
      />
    </ChartFrame>
  );
}
