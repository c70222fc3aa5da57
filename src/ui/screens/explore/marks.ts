import type { Item } from '../../../engine/exploration/items.ts';
import { keyOf, type Grouping, type LegendEntry } from '../../charts/marks.ts';
import { t } from '../../i18n.ts';
import { authorPlace } from '../../palette.ts';
import { useSettings } from '../../routing.ts';
import { DISPLAY } from './settings.ts';

/** What the items' colours and shapes tell: their authors, or the fields that were chosen. */
export function useMarks(items: readonly Item[]): { colourBy: Grouping; shapeBy?: Grouping } {
  const [{ colourBy, shapeBy }] = useSettings(DISPLAY);
  const byField = (field: string): Grouping => ({
    groups: items.map(({ fields }) =>
      Object.hasOwn(fields, field) ? nameValue(field, fields[field]) : null,
    ),
  });
  return {
    colourBy: colourBy
      ? byField(colourBy)
      : { groups: items.map(({ author }) => author), placeOf: authorPlace },
    shapeBy: shapeBy ? byField(shapeBy) : undefined,
  };
}

/** The key to the marks that are not named for their author already. */
export function useLegend(items: readonly Item[]): LegendEntry[] {
  const [{ colourBy: field, shapeBy: shapeField }] = useSettings(DISPLAY);
  const stored = items.filter(({ documents }) => documents.length > 0);
  const areNamed =
    !field && !shapeField && stored.every(({ name, author }) => name === author || author === null);
  const { colourBy, shapeBy } = useMarks(stored.filter(({ author }) => !areNamed || author === null));
  return keyOf(colourBy, shapeBy);
}

function nameValue(field: string, value: string): string {
  if (field !== 'disputed') return value;
  return value === 'yes' ? t('Disputed') : t('Author known');
}
