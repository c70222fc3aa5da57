import type { TextMeasures } from '../engine/exploration/views/text-measures.ts';
import { notice } from '../notice.ts';
import type { Column } from './table.ts';

const COLUMNS: Record<keyof TextMeasures, Omit<Column, 'value'>> = {
  words: { label: notice('Words') },
  sentenceLength: { label: notice('Words in a sentence'), digits: 1 },
  wordLength: { label: notice('Characters in a word'), digits: 2 },
  mattr: { label: notice('Richness (MATTR)'), digits: 3 },
  yuleK: { label: notice('Repetition (Yule’s K)'), digits: 1 },
  punctuation: { label: notice('Marks to 100 words'), digits: 1 },
  sadhu: { label: notice('Sadhu share'), percent: true, digits: 0 },
};

/** The measures that some text has, for a table whose rows are indices. */
export function measureColumns(measures: TextMeasures[]): Column<number>[] {
  return (Object.keys(COLUMNS) as (keyof TextMeasures)[])
    .filter((name) => measures.some((own) => own[name] !== null))
    .map((name) => ({ ...COLUMNS[name], value: (i) => measures[i][name] }));
}
