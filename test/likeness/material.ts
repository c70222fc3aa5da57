import { addressesOf } from '../model/addresses.ts';

const PRESIDENTS = ['jefferson', 'jackson', 'grant', 'wilson', 'coolidge', 'eisenhower', 'reagan', 'obama'];

/** The openings of four addresses by each of the first `count` presidents. */
export function essaysOf(count, words = 900) {
  return addressesOf(PRESIDENTS.slice(0, count), words).filter(({ place }) => place >= 1 && place <= 4);
}

export const unsigned = (documents) => documents.map((document) => ({ ...document, author: null }));

/** A president's `place`th address, from one word to another. */
export function stretchOf(surname, place, from, to) {
  return addressesOf([surname], to)[place].text.split(' ').slice(from).join(' ');
}
