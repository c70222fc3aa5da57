import type { ReactNode } from 'react';
import type { Overview } from '../../../../engine/exploration/texts.ts';
import type { KeywordsView } from '../../../../engine/exploration/views/keywords.ts';
import { KEYNESS, KEYWORDS, type Keyness, type KeywordSettings } from '../../../../options/exploration.ts';
import { BarChart } from '../../../charts/bar-chart.tsx';
import { ChartFrame } from '../../../charts/chart-frame.tsx';
import { Callout } from '../../../components/callout.tsx';
import type { PageColumn } from '../../../components/columns.ts';
import { formatNumber } from '../../../format.ts';
import { say, t } from '../../../i18n.ts';
import { authorColour } from '../../../palette.ts';
import { Controls } from '../controls/controls.tsx';
import { GroupPicker } from '../controls/group-picker.tsx';
import { describeKeywords } from '../descriptions.ts';
import { Outcome, steady } from '../outcome.tsx';
import { openConcordance } from '../settings.ts';
import { commandFor, useChart, type ViewAnswer } from '../use-view.ts';
import { WordLink } from '../word-link.tsx';

type KeywordRow = KeywordsView['words'][number];

const SteadyFigure = steady(Figure);

export function TellingWordsPanel({ corpus }: { corpus: Overview }): ReactNode {
  const answer = useChart('keywords', KEYWORDS);
  return (
    <>
      <Controls declared={KEYWORDS} corpus={corpus} main={['keyness', 'perSide', 'segmentWords']}>
        <div className="columns">
          <GroupPicker
            declared={KEYWORDS}
            name="first"
            empty={answer.result?.view.groups[0].name}
            corpus={corpus}
          />
          <GroupPicker declared={KEYWORDS} name="second" empty={t('The rest')} corpus={corpus} />
        </div>
      </Controls>
      <Outcome of={answer}>{(result) => <SteadyFigure {...result} />}</Outcome>
    </>
  );
}

function Figure({ view, request }: ViewAnswer<'keywords', KeywordSettings>): ReactNode {
  const { words: keywords, groups } = view;
  const measure = say(KEYNESS[request.keyness]);
  if (keywords.length === 0) return <Callout>{t('No word tells these two groups apart.')}</Callout>;

  const names = groups.map(({ name }) => describeGroup(name));
  const [firstColour, secondColour] = groups.map(({ author }) => authorColour(author));
  const colours = [firstColour, secondColour === firstColour ? 'var(--edge)' : secondColour];
  const sides = [keywords.filter((row) => row.score > 0), keywords.filter((row) => row.score < 0).reverse()];
  const rateOf = (row: KeywordRow, group: number): string =>
    t('{{group}}: {{rate}} per 10,000 words', { group: names[group], rate: row.perTenThousand[group] });

  return (
    <ChartFrame
      title={t('Telling words')}
      {...describeKeywords({ view, request })}
      command={commandFor('keywords', KEYWORDS, request)}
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
                      ? t('{{measure}}, for the first group', { measure })
                      : t('{{measure}}, for the second group', { measure }),
                  domain: [0, Math.max(...keywords.map((row) => Math.abs(row.score)))],
                }}
                bars={side.map((row) => ({
                  name: row.word,
                  value: Math.abs(row.score),
                  colour: colours[group],
                  text: [formatNumber(Math.abs(row.score)), rateOf(row, 0), rateOf(row, 1)].join('\n'),
                  onClick: () => openConcordance(row.word),
                }))}
              />
            ),
        )}
      </div>
    </ChartFrame>
  );
}

function columnsFor(names: string[]): PageColumn<KeywordRow>[] {
  return [
    {
      label: t('Word'),
      value: ({ word }) => word,
      render: ({ word }) => <WordLink word={word} />,
    },
    ...Object.entries(KEYNESS).map(([name, label]) => ({
      label,
      value: (row: KeywordRow) => row[name as Keyness],
      digits: name === 'log-likelihood' ? 1 : 3,
    })),
    ...names.flatMap((group, i): PageColumn<KeywordRow>[] => [
      { label: t('Count in {{group}}', { group }), value: ({ counts }) => counts[i] },
      {
        label: t('Segments of {{group}}', { group }),
        value: ({ segmentShares }) => segmentShares[i],
        percent: true,
      },
    ]),
  ];
}

function describeGroup(group: string): string {
  const [name, ...others] = group.split('\n');
  if (others.length === 0) return name || t('The rest');
  return t('{{name}} and {{others}} more', { name, others: others.length });
}
