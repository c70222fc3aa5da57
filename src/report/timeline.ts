import type { Hand, TimelinePoint, Timeline } from '../engine/attribution/timeline/timeline.ts';
import { notice, type Notice } from '../notice.ts';
import { overall } from '../options/attribution.ts';
import type { Column, Label, Table } from './table.ts';
import { SOMEONE_ELSE } from './verdict.ts';

export const NO_CANDIDATE = notice('None of the candidates');

const VERDICTS: Record<Hand['verdict'], Notice> = {
  author: notice('Like their known texts'),
  unsure: notice('Closest, but not sure'),
  none: notice('Unlike every candidate'),
};

/** Tables count words from 1 and include the last, as a reader does. */
export const SPAN_COLUMNS: Column<Pick<Hand, 'firstWord' | 'endWord'>>[] = [
  { label: notice('First word'), value: ({ firstWord }) => firstWord + 1 },
  { label: notice('Last word'), value: ({ endWord }) => endWord },
];

export const START_COLUMNS = [notice('Earliest start'), notice('Latest start')].map(
  (label, end): Column<Pick<Hand, 'firstWord' | 'firstWordInterval'>> => ({
    label,
    value: ({ firstWord, firstWordInterval }) => (firstWord === 0 ? null : firstWordInterval[end] + 1),
  }),
);

/** A row for each hand. */
export function handsTable({ hands }: Timeline): Table<Hand> {
  return {
    columns: [
      ...SPAN_COLUMNS,
      { label: notice('Likely hand'), value: nameOf },
      { label: notice('Verdict'), value: ({ verdict }) => VERDICTS[verdict] },
      ...START_COLUMNS,
    ],
    rows: hands,
  };
}

/** A row for each window, with the hand at its middle. */
export function windowsTable(timeline: Timeline): Table<TimelinePoint> {
  return {
    columns: [
      ...SPAN_COLUMNS,
      { label: notice('Likely hand'), value: (point) => nameOf(handAt(timeline, point)) },
      { label: notice('Leans to'), value: (point) => rivalAt(timeline, point) },
      ...timeline.authors.map((label, i): Column<TimelinePoint> => ({
        label,
        value: ({ probabilities, someoneElse }) => overall(probabilities[i], someoneElse),
        probability: true,
        digits: 1,
      })),
      { label: SOMEONE_ELSE, value: ({ someoneElse }) => someoneElse, probability: true, digits: 1 },
    ],
    rows: timeline.points,
  };
}

/** Each author's overall probability in a window. */
export function overallAt({ probabilities, someoneElse }: TimelinePoint): number[] {
  return probabilities.map((probability) => overall(probability, someoneElse));
}

/** How many windows lie wholly in one author's hand, and are yet likelier by another. */
export function countLeanings(timeline: Timeline): number {
  return timeline.points.filter((point) => {
    const { firstWord, endWord } = handAt(timeline, point);
    return firstWord <= point.firstWord && point.endWord <= endWord && rivalAt(timeline, point) !== null;
  }).length;
}

export function nameOf({ author }: Hand): Label {
  return author ?? NO_CANDIDATE;
}

function handAt({ hands }: Timeline, { word }: TimelinePoint): Hand {
  return hands.findLast(({ firstWord }) => firstWord <= word)!;
}

/** A window's leader, if its hand is another author's. */
function rivalAt(timeline: Timeline, point: TimelinePoint): string | null {
  const { author } = handAt(timeline, point);
  const leader = timeline.authors[point.probabilities.indexOf(Math.max(...point.probabilities))];
  return author === null || author === leader ? null : leader;
}
