import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import type { Stretch, Timeline } from '../../../../engine/attribution/timeline.ts';
import { LineChart } from '../../../charts/line-chart.tsx';
import { shareAxis, type Scales } from '../../../charts/plot.tsx';
import { textWidth } from '../../../charts/text-width.ts';
import { formatProbability } from '../../../format.ts';
import { t } from '../../../i18n.ts';

interface Props {
  timeline: Timeline;
  /** The authors that get a band of their own, from the bottom up, with its colour. */
  colours: Map<string, string>;
  picked: Stretch | null;
  onPick(passage: Stretch): void;
}

export const OTHERS_COLOUR = 'var(--line)';

/** The authors' probabilities as stacked bands, under a ribbon of the likely hands. */
export function TimelineChart({ timeline, colours, picked, onPick }: Props): ReactNode {
  const { authors, points, hands, words } = timeline;
  // The bands reach both ends of the text, where no passage has its middle.
  const padded = [points[0], ...points, points.at(-1)!];
  const bands = [...colours].map(([author, colour]) => ({
    colour,
    values: padded.map(({ probabilities }) => probabilities[authors.indexOf(author)]),
  }));
  const others = padded.map((_, i) => Math.max(0, 1 - sum(bands, ({ values }) => values[i])));

  const drawHands = ({ x, area: { top, height } }: Scales): ReactNode => {
    const boxOf = ({ firstWord, endWord }: Stretch): { x: number; width: number } => ({
      x: x(firstWord),
      width: x(endWord) - x(firstWord),
    });
    return (
      <>
        {hands.map((hand, i) => {
          const box = boxOf(hand);
          return (
            <g key={i} data-tip={`${hand.author}\n${describeStretch(hand)}`}>
              <rect {...box} y={top - 14} height={9} fill={colours.get(hand.author)} />
              {1.1 * textWidth(hand.author) < box.width - 6 && (
                <text x={box.x + box.width / 2} y={top - 20} textAnchor="middle" fontWeight={650}>
                  {hand.author}
                </text>
              )}
              {i > 0 && <path className="guide" d={`M${box.x},8V${top + height}`} />}
            </g>
          );
        })}
        {picked && <rect className="outline" {...boxOf(picked)} y={top} height={height} />}
      </>
    );
  };

  return (
    <LineChart
      label={t('Timeline')}
      kind="stack"
      height={340}
      top={38}
      xs={[0, ...points.map(({ word }) => word), words]}
      series={[...bands, { colour: OTHERS_COLOUR, values: others }]}
      x={{ title: t('Words from the start'), domain: [0, words] }}
      y={shareAxis(t('Probability'))}
      tip={(i) => describePoint(padded[i], authors)}
      onPick={(i) => onPick(padded[i])}
      over={drawHands}
    />
  );
}

export function describeStretch({ firstWord, endWord }: Stretch): string {
  return t('Words {{first}} to {{last}}', { first: firstWord + 1, last: endWord });
}

function describePoint(point: Timeline['points'][number], authors: string[]): string {
  const leaders = point.probabilities
    .map((probability, i) => ({ probability, author: authors[i] }))
    .sort((a, b) => b.probability - a.probability)
    .slice(0, 3);
  return [
    describeStretch(point),
    ...leaders.map(({ author, probability }) => `${author} ${formatProbability(probability)}`),
  ].join('\n');
}
