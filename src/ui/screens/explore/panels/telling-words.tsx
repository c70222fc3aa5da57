import type { ReactNode } from 'react';
import type { Source } from '../../../../engine/exploration/items.ts';
import type { Keyness } from '../../../../engine/exploration/keywords.ts';
import type { Overview } from '../../../../engine/exploration/views/texts.ts';
import type { KeywordsView } from '../../../../engine/exploration/views/words.ts';
import { BarChart } from '../../../charts/bar-chart.tsx';
import { ChartFrame } from '../../../charts/chart-frame.tsx';
import { Callout } from '../../../components/callout.tsx';
import type { Column } from '../../../components/columns.ts';
import { formatNumber } from '../../../format.ts';
import { t } from '../../../i18n.ts';
import { authorColour } from '../../../palette.ts';
import { Canonicising } from '../controls/canonicising.tsx';
import { GroupPicker } from '../controls/group-picker.tsx';
import { ChoiceSetting, NumberSetting } from '../controls/setting-fields.tsx';
import { caption, describeCleaning } from '../describe.ts';
import { Outcome, steady } from '../outcome.tsx';
import { changeSettings, cleaningOf, useSettings } from '../settings.ts';
import { describeSource, listSources, readSources } from '../sources.ts';
import { useView, type Answer } from '../use-view.ts';
import { WordLink } from '../word-link.tsx';

type Row = KeywordsView['keywords'][number];

const SteadyFigure = steady(Figure);

export function TellingWordsPanel({ corpus }: { corpus: Overview }): ReactNode {
  const settings = useSettings();
  const { keyness, segmentWords, perSide } = settings;
  const first = settings.first === '' ? listSources(corpus).slice(0, 1) : readSources(settings.first, corpus);
  const second = readSources(settings.second, corpus);
  const answer = useView('keywords', {
    cleaning: cleaningOf(settings),
    first,
    second,
    keyness,
    segmentWords,
    perSide,
  });
  return (
    <>
      <div className="card stack explore-controls">
        <div className="columns">
          <GroupPicker
            name="first"
            label={t('First group')}
            members={first}
            empty={t('Nothing yet')}
            corpus={corpus}
          />
          <GroupPicker
            name="second"
            label={t('Second group')}
            members={second}
            empty={t('The rest')}
            corpus={corpus}
          />
        </div>
        <div className="controls">
          <ChoiceSetting name="keyness" label={t('Rank by')} choices={keynessNames()} />
          <NumberSetting name="perSide" label={t('Words per group')} />
          <NumberSetting name="segmentWords" label={t('Words in a segment')} />
        </div>
        <Canonicising corpus={corpus} />
      </div>
      <Outcome of={answer}>{(result) => <SteadyFigure {...result} />}</Outcome>
    </>
  );
}

function Figure({ view: { keywords, groups }, request }: Answer<'keywords'>): ReactNode {
  const { keyness } = request;
  if (keywords.length === 0) return <Callout>{t('No word tells these two groups apart.')}</Callout>;

  const names = [describeGroup(request.first), describeGroup(request.second)];
  const [firstColour, secondColour] = [request.first, request.second].map((group) =>
    authorColour(group[0]?.[0] ?? null),
  );
  const colours = [firstColour, secondColour === firstColour ? 'var(--edge)' : secondColour];
  const sides = [
    keywords.filter((row) => row[keyness] > 0),
    keywords.filter((row) => row[keyness] < 0).reverse(),
  ];
  const rateOf = (row: Row, group: number): string =>
    t('{{group}}: {{rate}} per 10,000 words', { group: names[group], rate: row.perTenThousand[group] });
  const sizes = groups.map(({ words, segments }, i) =>
    t('{{group}}: {{words}} words in {{segments}} segments', { group: names[i], words, segments }),
  );

  return (
    <ChartFrame
      title={t('Telling words')}
      caption={caption(keynessNames()[keyness], ...sizes, describeCleaning(request.cleaning))}
      legend={names.map((label, i) => ({ label, colour: colours[i] }))}
      table={{ rows: keywords, columns: columnsFor(names) }}
    >
      <div className="columns">
        {sides.map(
          (side, group) =>
            side.length > 0 && (
              <BarChart
                key={group}
                label={t('Words that mark {{group}}', { group: names[group] })}
                axis={{
                  title:
                    group === 0
                      ? t('{{measure}}, for the first group', { measure: keynessNames()[keyness] })
                      : t('{{measure}}, for the second group', { measure: keynessNames()[keyness] }),
                  domain: [0, Math.max(...keywords.map((row) => Math.abs(row[keyness])))],
                }}
                bars={side.map((row) => ({
                  name: row.word,
                  value: Math.abs(row[keyness]),
                  colour: colours[group],
                  text: [formatNumber(Math.abs(row[keyness])), rateOf(row, 0), rateOf(row, 1)].join('\n'),
                  onClick: () => changeSettings({ view: 'concordance', query: row.word }),
                }))}
              />
            ),
        )}
      </div>
    </ChartFrame>
  );
}

function columnsFor(names: string[]): Column<Row>[] {
  return [
    {
      label: t('Word'),
      value: ({ word }) => word,
      render: ({ word }) => <WordLink word={word} />,
    },
    { label: keynessNames().zeta, value: (row) => row.zeta, digits: 3 },
    { label: keynessNames()['log-likelihood'], value: (row) => row['log-likelihood'], digits: 1 },
    ...names.flatMap((group, i): Column<Row>[] => [
      { label: t('Count in {{group}}', { group }), value: ({ counts }) => counts[i] },
      {
        label: t('Segments of {{group}}', { group }),
        value: ({ segmentShares }) => segmentShares[i],
        percent: true,
      },
    ]),
  ];
}

function describeGroup(sources: Source[]): string {
  if (sources.length <= 1) return sources.length === 0 ? t('The rest') : describeSource(sources[0]);
  return t('{{name}} and {{others}} more', { name: describeSource(sources[0]), others: sources.length - 1 });
}

function keynessNames(): Record<Keyness, string> {
  return { zeta: t('Craig’s Zeta'), 'log-likelihood': t('Log-likelihood') };
}
