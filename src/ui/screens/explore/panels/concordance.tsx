import type { ReactNode } from 'react';
import type { ConcordanceView } from '../../../../engine/exploration/views/words.ts';
import { ChartFrame } from '../../../charts/chart-frame.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { TextField } from '../../../components/fields.tsx';
import { t, tn } from '../../../i18n.ts';
import { ItemPlot } from '../charts/item-plot.tsx';
import { Lines, MOST_LINES } from '../concordance.tsx';
import { describeItem } from '../describe.ts';
import { itemTable } from '../item-columns.tsx';
import { Outcome } from '../outcome.tsx';
import { changeSettings, useSettings } from '../settings.ts';
import { useView } from '../use-view.ts';

/** Up to this many works get a row each. More share their author's. */
const MOST_OWN_ROWS = 16;

export function ConcordancePanel(): ReactNode {
  const { query } = useSettings();
  const answer = useView('concordance', { query, mostLines: MOST_LINES });
  return (
    <>
      <div className="card explore-controls">
        <TextField
          type="search"
          label={t('Word or phrase')}
          help={t('In any letter case. In a word, * stands for any letters.')}
          value={query}
          onChange={(value) => changeSettings({ query: value })}
        />
      </div>
      <Outcome of={answer}>
        {({ view, request }) =>
          request.query.trim() === '' ? (
            <EmptyState title={t('Look up a word')}>
              {t('See how often each work uses it, and read it in its lines.')}
            </EmptyState>
          ) : (
            <>
              {view.matches > 0 && <Rates query={request.query} rates={view.rates} />}
              <Lines {...view} />
            </>
          )
        }
      </Outcome>
    </>
  );
}

function Rates({ query, rates }: Pick<ConcordanceView, 'rates'> & { query: string }): ReactNode {
  const title = t('The rate of “{{query}}” across works', { query });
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
      caption={t('Each point is a work.')}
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
