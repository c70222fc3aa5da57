import type { Habit } from '../engine/likeness/habits.ts';
import type { Hands, UnnamedHand } from '../engine/likeness/hands.ts';
import { notice, type Notice } from '../notice.ts';
import { FEWEST_WORDS_FOR_HANDS } from '../options/groups.ts';
import { habitsTable } from './habits.ts';
import type { Table } from './table.ts';
import { SPAN_COLUMNS, START_COLUMNS } from './timeline.ts';

export function nameHand(hand: number): Notice {
  return notice('Hand {{hand}}', { hand });
}

export function describeHands({ hands, errors, words }: Hands): Notice {
  if (!errors)
    return notice('Too short to tell: it takes {{fewest}} words, and there are {{words}}.', {
      fewest: FEWEST_WORDS_FOR_HANDS,
      words,
    });
  const count = new Set(hands.map(({ hand }) => hand)).size;
  return count > 1 ? notice('Probably {{count}} hands', { count }) : notice('No second hand stands out');
}

export function describeHandErrors({ wholeTextsSplit, handsMissed }: NonNullable<Hands['errors']>): Notice {
  return notice(
    'At this length about {{split}} in 100 texts by one writer are split, often at a letter, a poem or a new story. A second hand in a tenth of the text or more is missed or misplaced about {{missed}} times in 100.',
    { split: Math.round(100 * wholeTextsSplit), missed: 5 * Math.round(20 * handsMissed) },
  );
}

export function stretchesTable({ hands }: Hands): Table<UnnamedHand> {
  return {
    title: notice('Likely hands'),
    columns: [
      ...SPAN_COLUMNS,
      { label: notice('Likely hand'), value: ({ hand }) => nameHand(hand) },
      ...START_COLUMNS,
    ],
    rows: hands,
  };
}

export function curveTable({ points }: Hands): Table<Hands['points'][number]> {
  return {
    columns: [
      ...SPAN_COLUMNS,
      { label: notice('Difference from the rest'), value: ({ difference }) => difference, digits: 2 },
    ],
    rows: points,
  };
}

export function changedHabitsTables({ habits }: Hands): Table<Habit>[] {
  return habits.map(({ hand, from, habits: own }) => ({
    ...habitsTable(own, [nameHand(from), nameHand(hand)]),
    title: notice('Habits that change with hand {{hand}}', { hand }),
  }));
}
