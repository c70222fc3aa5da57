import { notice } from '../notice.ts';
import { UNIT, UNITS, oneOf, orAuto, whole } from './exploration.ts';
import type { DeclaredSettings } from './settings.ts';

export interface GroupSettings {
  unit: Exclude<keyof typeof UNITS, 'samples'>;
  groupBy: string;
  /** A field, or empty. */
  within: string;
  joinAt: number | 'auto';
}
export const GROUPS: DeclaredSettings<GroupSettings> = {
  unit: oneOf(UNIT.unit.label, {
    documents: UNITS.documents,
    works: UNITS.works,
    authors: UNITS.authors,
    field: UNITS.field,
  }),
  groupBy: { ...UNIT.groupBy, kind: 'text', initial: '' },
  within: {
    kind: 'text',
    label: notice('Take out the subject'),
    help: notice('A field, such as the assignment. What texts with one value of it share is not counted.'),
    initial: '',
  },
  joinAt: {
    ...orAuto(whole(notice('Join from a probability of, %'), 0, 1, 99)),
    help: notice('Lower joins more texts, and higher parts more.'),
  },
};

/** Room for two hands of the least length, and to spare. */
export const FEWEST_WORDS_FOR_HANDS = 1250;
