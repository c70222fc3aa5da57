export { dropLines } from '../engine/exploration/drop-lines.ts';
export { Explorer } from '../engine/exploration/explorer.ts';
export type { Item } from '../engine/exploration/items.ts';
export * from '../engine/exploration/views/index.ts';
export type { View } from '../engine/exploration/view.ts';
export * as views from '../engine/exploration/views/index.ts';
export type { Habit } from '../engine/likeness/habits.ts';
export { hands, type Hands, type UnnamedHand } from '../engine/likeness/hands.ts';
export * as exploredTexts from '../engine/exploration/texts.ts';
