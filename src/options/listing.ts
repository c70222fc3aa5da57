import { notice, type Notice } from '../notice.ts';
import { choicesOf, type DeclaredSettings } from './settings.ts';

/** Which rows of a long list are given. They are sorted before the limit cuts them. */
export interface Listing<Order extends string = string> {
  sort: Order;
  reverse: boolean;
  limit: number | 'all';
}

export const LISTING = ['sort', 'reverse', 'limit'];

/** The first order is the default. */
export function listing(orders: Record<string, Notice>): DeclaredSettings<Listing> {
  return {
    sort: {
      kind: 'choice',
      label: notice('Sort by'),
      initial: Object.keys(orders)[0],
      choices: choicesOf(orders),
    },
    reverse: { kind: 'flag', label: notice('In reverse order'), initial: false },
    limit: {
      kind: 'integer',
      label: notice('Most rows'),
      initial: 'all',
      min: 0,
      max: Number.MAX_SAFE_INTEGER,
      named: choicesOf({ all: notice('All') }),
    },
  };
}
