import type { Item } from '../../../engine/exploration/items.ts';
import { keyOf, type Grouping, type LegendEntry } from '../../charts/marks.ts';
import { t } from '../../i18n.ts';
import { authorPlace } from '../../palette.ts';
import { useSettings } from '../../routing.ts';
import { DISPLAY, type MarkFields } from './settings.ts';
import { useView } from './use-view.ts';

/** The fields that set colours and shapes. One that the corpus no longer has sets nothing. */
export function useMarkFields(): MarkFields {
  const [display] = useSettings(DISPLAY);
  const values = useFieldValues();
  const [colourBy, shapeBy] = [display.colourBy, display.shapeBy].map((field) =>
    values?.has(field) ? field : '',
  );
  return { colourBy, shapeBy };
}

/** What the items' colours and shapes tell: their authors, or the fields that were chosen. */
export function useMarks(items: readonly Item[]): { colourBy: Grouping; shapeBy?: Grouping } {
  const { colourBy, shapeBy } = useMarkFields();
  const values = useFieldValues();
  const disputed = items.map(isDisputed);
  const byField = (field: string): Grouping =>
    field === 'disputed'
      ? { groups: disputed.map((is) => (is ? null : t('Author known'))), disputed }
      : {
          groups: items.map(({ fields }) => (Object.hasOwn(fields, field) ? fields[field] : null)),
          title: field,
          values: values!.get(field),
          disputed,
        };
  return {
    colourBy: colourBy
      ? byField(colourBy)
      : { groups: items.map(({ author }) => author), placeOf: authorPlace },
    shapeBy: shapeBy && shapeBy !== colourBy ? byField(shapeBy) : undefined,
  };
}

/** The key to the marks that are not named for their author already. */
export function useLegend(items: readonly Item[]): LegendEntry[] {
  const { colourBy: field, shapeBy: shapeField } = useMarkFields();
  const stored = items.filter(({ documents }) => documents.length > 0);
  const areNamed =
    !field && !shapeField && stored.every(({ name, author }) => name === author || author === null);
  const { colourBy, shapeBy } = useMarks(stored.filter(({ author }) => !areNamed || author === null));
  return keyOf(colourBy, shapeBy);
}

/** An item of several known authors has no author either. */
export function isDisputed({ fields }: Item): boolean {
  return fields.disputed === 'yes';
}

function useFieldValues(): Map<string, string[]> | undefined {
  return useView('overview', undefined).result?.view.values;
}
