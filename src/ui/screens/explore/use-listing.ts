import { useState } from 'react';
import type { Listing } from '../../../options/listing.ts';
import type { Sort } from '../../components/columns.ts';

/** What sorts a table's column: a view's order, and whether that runs from the greatest value down. */
export type ColumnOrder<Order> = [sort: Order, isDescending?: boolean];

export interface TableSorting {
  sortBy?: Sort;
  onSort(sort: Sort): void;
}

/** A table that shows `limit` rows of a view, and has the view sort them all. */
export function useListing<Order extends string>(
  orders: readonly ColumnOrder<Order>[],
  limit: number,
): [Partial<Listing<Order>>, TableSorting] {
  const [sortBy, onSort] = useState<Sort>();
  if (!sortBy) return [{ limit }, { onSort }];
  const [sort, isDescending = false] = orders[sortBy.column];
  return [
    { limit, sort, reverse: Boolean(sortBy.descending) !== isDescending },
    { sortBy, onSort },
  ];
}
