import type { ComponentProps, ReactNode } from 'react';
import type { Item } from '../../../../engine/exploration/items.ts';
import { textWidth } from '../../../charts/text-width.ts';
import { describeItem, inkOf } from '../describe.ts';
import { pick } from '../selection.ts';

const BOLD_WIDENING = 1.1;

/** The room that the longest label needs, even when it is selected. */
export function widestLabel(items: readonly Item[], size: number): number {
  return Math.ceil(BOLD_WIDENING * Math.max(...items.map((item) => textWidth(describeItem(item), size)))) + 4;
}

/** A text's author, in their colour, and its name. */
export function ItemLabel({
  item,
  isSelected,
  ...rest
}: { item: Item; isSelected: boolean } & ComponentProps<'text'>): ReactNode {
  const { author, name } = item;
  return (
    <text
      className={isSelected ? 'item-label selected' : 'item-label'}
      dy="0.33em"
      onClick={(event) => pick(item, event)}
      {...rest}
    >
      {author !== null && (
        <tspan fill={inkOf(author)} fontWeight={650}>
          {author}
        </tspan>
      )}
      {name !== author && `${author === null ? '' : '\u00a0'}${name}`}
    </text>
  );
}
