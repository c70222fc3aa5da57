import type { Habit } from '../engine/likeness/habits.ts';
import { notice } from '../notice.ts';
import type { Label, Table } from './table.ts';

export const ABOUT_HABITS = notice(
  'Uses in a thousand words. * stands for any but the commonest words, and 0 for a number.',
);

/** `sides` head the two rates. */
export function habitsTable(habits: Habit[], sides: [Label, Label]): Table<Habit> {
  return {
    title: notice('Habits'),
    note: ABOUT_HABITS,
    columns: [
      { label: notice('Habit'), value: ({ text }) => text },
      ...sides.map((label, side) => ({ label, value: ({ rates }: Habit) => rates[side], digits: 1 })),
      { label: notice('Example'), value: ({ passage }) => `…${passage.join('')}…` },
    ],
    rows: habits,
  };
}
