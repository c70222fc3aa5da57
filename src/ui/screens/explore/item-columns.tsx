import type { ReactNode } from 'react';
import type { Item } from '../../../engine/exploration/items.ts';
import { AuthorName } from '../../components/author-name.tsx';
import { Button } from '../../components/button.tsx';
import type { PageColumn, TableData } from '../../components/columns.ts';
import { Checkbox } from '../../components/fields.tsx';
import { t } from '../../i18n.ts';
import { describeItem } from './describe.ts';
import { openItem, select, useIsSelected } from './selection.ts';

/**
 * A table with a row for each item, whose columns take the item's index. It is also the keyboard's way to
 * select a text and to open it.
 */
export function itemTable(
  items: readonly Item[],
  columns: PageColumn<number>[],
  rows = items.map((_, i) => i),
): TableData<number> {
  return {
    rows,
    columns: [
      {
        label: t('Selected'),
        header: t('Selected'),
        value: () => null,
        render: (i) => <Selector item={items[i]} />,
      },
      {
        label: t('Text'),
        value: (i) => items[i].name,
        render: (i) => (
          <Button kind="link" onClick={() => openItem(items[i])}>
            <bdi>{items[i].name}</bdi>
          </Button>
        ),
      },
      {
        label: t('Author'),
        value: (i) => items[i].author,
        render: (i) => <AuthorName name={items[i].author} />,
      },
      ...columns,
    ],
  };
}

function Selector({ item }: { item: Item }): ReactNode {
  const isSelected = useIsSelected();
  const label = t('Select {{name}}', { name: describeItem(item) });
  return <Checkbox hideLabel label={label} value={isSelected(item)} onChange={() => select([item], true)} />;
}
