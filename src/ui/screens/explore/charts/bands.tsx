import type { ReactNode } from 'react';
import type { Timeline } from '../../../../index.ts';
import { SERIES, authorColour, seriesColour } from '../../../palette.ts';

const MOST_BANDS = 6;
/** An author who never reaches this would be a name in the legend with nothing to see. */
const VISIBLE_SHARE = 0.05;
/** Paths on a tile of 6 by 6, which tell bands apart in greyscale. The largest band is plain. */
const HATCHES = [
  '',
  'M-1,1l2,-2M0,6l6,-6M5,7l2,-2',
  'M2.5,2.5h1v1h-1z',
  'M0,3h6',
  'M-1,5l2,2M0,0l6,6M5,-1l2,2',
  'M3,0v6',
  'M0,0l6,6M0,6l6,-6',
  'M0,3h6M3,0v6',
];

export interface Band {
  author: string;
  colour: string;
  /** The colour under its hatching. It refers to `BandPatterns`. */
  fill: string;
}

/** From the bottom up. Colours repeat in a large corpus, so the later author then takes a spare one. */
export function bandsOf(timeline: Timeline): Band[] {
  const authors = leadingAuthors(timeline);
  const own = authors.map(authorColour);
  const spare = Array.from({ length: SERIES }, (_, i) => seriesColour(i)).filter(
    (colour) => !own.includes(colour),
  );
  return authors.map((author, i) => ({
    author,
    colour: own.indexOf(own[i]) === i ? own[i] : (spare.shift() ?? own[i]),
    fill: `url(#band-${i})`,
  }));
}

export function BandPatterns({ bands }: { bands: Band[] }): ReactNode {
  return (
    <defs>
      {bands.map(({ colour }, i) => (
        <pattern key={i} id={`band-${i}`} width={6} height={6} patternUnits="userSpaceOnUse">
          <rect width={6} height={6} fill={colour} />
          <path d={HATCHES[i % HATCHES.length]} fill="none" stroke="var(--surface)" strokeOpacity={0.75} />
        </pattern>
      ))}
    </defs>
  );
}

/** The authors with the most probability, and any other that has a hand. */
function leadingAuthors({ authors, points, hands }: Timeline): string[] {
  return authors
    .map((author, i) => ({
      author,
      total: points.reduce((total, { probabilities }) => total + probabilities[i], 0),
      isVisible: points.some(({ probabilities }) => probabilities[i] >= VISIBLE_SHARE),
    }))
    .sort((a, b) => b.total - a.total)
    .filter(
      ({ author, isVisible }, rank) =>
        (isVisible && rank < MOST_BANDS) || hands.some((hand) => hand.author === author),
    )
    .map(({ author }) => author);
}
