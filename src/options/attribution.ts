import { notice } from '../notice.ts';
import type { DeclaredSettings } from './settings.ts';

export interface AttributionOptions {
  closedSet: boolean;
}

export const ATTRIBUTION: DeclaredSettings<AttributionOptions> = {
  closedSet: {
    kind: 'flag',
    label: notice('The author is one of these'),
    help: notice('Makes no allowance for an outsider. A text unlike the known ones is still held back.'),
    initial: false,
  },
};
