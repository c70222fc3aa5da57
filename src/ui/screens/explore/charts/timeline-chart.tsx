import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import type { Hand, Stretch, Timeline, TimelinePoint } from '../../../../index.ts';
import { worded } from '../../../../report/table.ts';
import { nameOf, overallAt } from '../../../../report/timeline.ts';
import { SOMEONE_ELSE } from '../../../../report/verdict.ts';
import { LineChart } from '../../../charts/line-chart.tsx';
import { shareAxis, type Scales } from '../../../charts/plot.tsx';
import { textWidth } from '../../../charts/text-width.ts';
import { formatProbability } from '../../../format.ts';
import { say, t } from '../../../i18n.ts';
import { authorColour } from '../../../palette.ts';
import { BandPatterns, type Band } from './bands.tsx';

interface TimelineChartProps {
  timeline: Timeline;
  bands: Band[];
  picked: Stretch | null;
  onPick(passage: Stretch): void;
}

export const OTHERS_COLOUR = 'var(--line)';

/** The authors' probabilities as stacked bands, under a ribbon of the likely hands. */
export function TimelineChart({ timeline, bands, picked, onPick }: TimelineChartProps): ReactNode {
  const { authors, points, hands, words } = timeline;
  // The bands reach both ends of the text, where no window has its middle.
  const padded = [points[0], ...points, points.at(-1)!];
  const overall = padded.map(overallAt);
  const someoneElse = padded.map((point) => point.someoneElse ?? 0);
  const series = bands.map(({ author, fill }) => ({
    colour: fill,
    values: overall.map((own) => own[authors.indexOf(author)]),
  }));
  const others = padded.map((_, i) =>
    Math.max(0, 1 - someoneElse[i] - sum(series, ({ values }) => values[i])),
  );

  const drawOver = (scales: Scales): ReactNode => (
    <>
      <BandPatterns bands={bands} />
      {hands.map((hand) => (
        <HandMark
          key={hand.firstWord}
          fill={bands.find(({ author }) => author === hand.author)?.fill}
          label={labelOf(hand)}
          {...{ hand, scales }}
        />
      ))}
      {picked && (
        <rect
          className="outline"
          {...boxOf(picked, scales)}
          y={scales.area.top}
          height={scales.area.height}
        />
      )}
    </>
  );

  return (
    <LineChart
      label={t('Timeline')}
      kind="stack"
      height={350}
      top={48}
      xs={[0, ...points.map(({ word }) => word), words]}
      series={[
        ...series,
        { colour: OTHERS_COLOUR, values: others },
        { colour: authorColour(null), values: someoneElse },
      ]}
      x={{ title: t('Words from the start'), domain: [0, words] }}
      y={shareAxis(t('Probability'))}
      tip={(i) => describePoint(padded[i], authors)}
      onPick={(i) => onPick(padded[i])}
      over={drawOver}
    />
  );
}

export function describeStretch({ firstWord, endWord }: Stretch): string {
  return t('Words {{first}} to {{last}}', { first: firstWord + 1, last: endWord });
}

function labelOf(hand: Hand): string {
  const name = worded(nameOf(hand), say);
  return hand.verdict === 'unsure' ? `${name}?` : name;
}

interface HandMarkProps {
  hand: Stretch & Pick<Hand, 'firstWordInterval'>;
  label: string;
  fill?: string;
  scales: Scales;
}

/** A hand's part of the ribbon, and its start with an error bar. A hand without an author is hollow, and veils the bands. */
export function HandMark({ hand, label, fill, scales }: HandMarkProps): ReactNode {
  const { top, height } = scales.area;
  const box = boxOf(hand, scales);
  const [earliest, latest] = hand.firstWordInterval;
  const isChange = hand.firstWord > 0;
  const tip = [
    label,
    describeStretch(hand),
    isChange && t('Starts between words {{first}} and {{last}}', { first: earliest + 1, last: latest + 1 }),
  ];
  return (
    <g data-tip={tip.filter(Boolean).join('\n')}>
      <rect
        {...box}
        y={top - 25}
        height={10}
        fill={fill ?? 'var(--surface)'}
        stroke={fill ? 'none' : 'var(--muted)'}
      />
      {!fill && <rect {...box} y={top} height={height} fill="var(--surface)" fillOpacity={0.7} />}
      {1.1 * textWidth(label) < box.width - 6 && (
        <text x={box.x + box.width / 2} y={top - 31} textAnchor="middle" fontWeight={650}>
          {label}
        </text>
      )}
      {isChange && <path className="guide" d={`M${box.x},6V${top + height}`} />}
      {isChange && (
        <path
          className="interval"
          d={`M${scales.x(earliest)},${top - 11}v8m0,-4H${scales.x(latest)}m0,-4v8`}
        />
      )}
    </g>
  );
}

function boxOf({ firstWord, endWord }: Stretch, { x }: Scales): { x: number; width: number } {
  return { x: x(firstWord), width: x(endWord) - x(firstWord) };
}

function describePoint(point: TimelinePoint, authors: string[]): string {
  const leaders = overallAt(point)
    .map((probability, i) => ({ probability, author: authors[i] }))
    .sort((a, b) => b.probability - a.probability)
    .slice(0, 3);
  return [
    describeStretch(point),
    ...leaders.map(({ author, probability }) => `${author} ${formatProbability(probability)}`),
    ...(point.someoneElse ? [`${say(SOMEONE_ELSE)} ${formatProbability(point.someoneElse)}`] : []),
  ].join('\n');
}
