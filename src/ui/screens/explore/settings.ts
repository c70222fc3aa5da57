import { notice } from '../../../notice.ts';
import { choicesOf, type DeclaredSettings } from '../../../options/settings.ts';
import { changeSettings } from '../../routing.ts';

/** How a result is shown. These bear on no number, and so are in no command. */
export interface Display {
  view: string;
  shape: 'auto' | 'rows' | 'circle';
  /** A field, or empty for the author. */
  colourBy: string;
  /** A field, or empty to follow the colour. */
  shapeBy: string;
}

export type MarkFields = Pick<Display, 'colourBy' | 'shapeBy'>;

export const DISPLAY: DeclaredSettings<Display> = {
  view: { kind: 'text', label: notice('Charts'), initial: 'tree' },
  shape: {
    kind: 'choice',
    label: notice('Shape'),
    initial: 'auto',
    choices: choicesOf({ auto: notice('Automatic'), rows: notice('Rows'), circle: notice('Circle') }),
  },
  colourBy: { kind: 'text', label: notice('Colour by'), initial: '' },
  shapeBy: { kind: 'text', label: notice('Shape by'), initial: '' },
};

export function openConcordance(query: string): void {
  const patch = { view: 'concordance', query };
  changeSettings(DISPLAY, patch, { push: true });
}
