import type { MouseEvent, ReactNode } from 'react';
import { Area, AreaChart, XAxis, YAxis, ZIndexLayer } from 'recharts';
import type { Stretch, Timeline } from '../../../../engine/attribution/timeline.ts';
import { AXIS, xTitle, yTitle } from '../../../charts/chart-style.ts';
import { textWidth } from '../../../charts/text-width.ts';
import { formatNumber, formatPercent, formatProbability } from '../../../format.ts';
import { t } from '../../../i18n.ts';
import { Stage } from './stage.tsx';
import { ticksBetween } from './ticks.ts';

interface Props {
  timeline: Timeline;
  /** The authors that get a band of their own, from the bottom up, with its colour. */
  colours: Map<string, string>;
  picked: Stretch | null;
  onPick(passage: Stretch): void;
}

const HEIGHT = 340;
const MARGIN = { top: 38, right: 24, bottom: 4, left: 4 };
export const OTHERS_COLOUR = 'var(--line)';

/** The authors' probabilities as stacked bands, under a ribbon of the likely hands. */
export function TimelineChart({ timeline, colours, picked, onPick }: Props): ReactNode {
  const { authors, points, hands, words } = timeline;
  const [across, up] = [xTitle(t('Words from the start')), yTitle(t('Probability'))];
  const data = [{ ...points[0], word: 0 }, ...points, { ...points.at(-1)!, word: words }];

  return (
    <Stage label={t('Timeline')}>
      {(width) => {
        const left = MARGIN.left + up.width;
        const span = width - left - MARGIN.right;
        const frame = { y: MARGIN.top, height: HEIGHT - MARGIN.top - MARGIN.bottom - across.height };
        const xOf = (word: number): number => left + (span * word) / words;
        const boxOf = ({ firstWord, endWord }: Stretch): { x: number; width: number } => ({
          x: xOf(firstWord),
          width: xOf(endWord) - xOf(firstWord),
        });
        const pointedAt = ({ clientX, currentTarget }: MouseEvent): Timeline['points'][number] => {
          const word = (words * (clientX - currentTarget.getBoundingClientRect().left)) / span;
          return points.reduce((best, point) =>
            Math.abs(point.word - word) < Math.abs(best.word - word) ? point : best,
          );
        };
        return (
          <AreaChart
            data={data}
            width={width}
            height={HEIGHT}
            margin={MARGIN}
            title={t('Timeline')}
            accessibilityLayer={false}
          >
            <rect x={left} width={span} {...frame} fill={OTHERS_COLOUR} />
            <XAxis
              {...AXIS}
              {...across}
              type="number"
              dataKey="word"
              domain={[0, words]}
              ticks={ticksBetween(0, words, span / 100)}
              tickFormatter={(word) => formatNumber(word)}
            />
            <YAxis
              {...AXIS}
              {...up}
              domain={[0, 1]}
              allowDataOverflow
              ticks={[0, 0.25, 0.5, 0.75, 1]}
              tickFormatter={(share) => formatPercent(share, 0)}
            />
            {[...colours].map(([author, colour]) => (
              <Area
                key={author}
                type="monotone"
                stackId="authors"
                dataKey={({ probabilities }) => probabilities[authors.indexOf(author)]}
                fill={colour}
                fillOpacity={0.9}
                stroke="none"
                activeDot={false}
                isAnimationActive={false}
              />
            ))}
            <ZIndexLayer zIndex={2000}>
              {hands.map((hand, i) => {
                const box = boxOf(hand);
                return (
                  <g key={i} data-tip={`${hand.author}\n${describeStretch(hand)}`}>
                    <rect {...box} y={MARGIN.top - 14} height={9} fill={colours.get(hand.author)} />
                    {1.1 * textWidth(hand.author) < box.width - 6 && (
                      <text
                        x={box.x + box.width / 2}
                        y={MARGIN.top - 20}
                        textAnchor="middle"
                        fontWeight={650}
                        fill="var(--ink)"
                      >
                        {hand.author}
                      </text>
                    )}
                    {i > 0 && <path className="change-of-hand" d={`M${box.x},8V${frame.y + frame.height}`} />}
                  </g>
                );
              })}
              {picked && <rect className="picked-passage" {...boxOf(picked)} {...frame} />}
              <rect
                className="timeline-area"
                x={left}
                width={span}
                {...frame}
                onPointerMove={(event) =>
                  event.currentTarget.setAttribute('data-tip', describePoint(pointedAt(event), authors))
                }
                onClick={(event) => onPick(pointedAt(event))}
              />
            </ZIndexLayer>
          </AreaChart>
        );
      }}
    </Stage>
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
