import { hasShared, type Table } from '../measure.ts';
import { tryRose, trySplices, type Outcomes } from '../trials/splices.ts';

const CHECKS: Record<keyof Outcomes, string> = {
  found1500: '1,500 words spliced into 3,500: both joins within 300 words',
  covered: 'of those joins, inside their interval',
  found500: '500 words spliced into 4,500: both joins within 300 words',
  split: '5,000 unspliced words that show a change',
  splitBooks: 'whole books that show a change',
  foreignFound: '1,500 words of French: found, and given no author',
  outsiderNamed: '1,500 words by an outsider: another candidate is named as sure',
};

export default async function* timeline(): AsyncGenerator<Table> {
  if (!hasShared) return;
  const tasks = [await trySplices('bengali-twelve'), await trySplices('english-novels')];
  yield {
    title: 'Changes of hand in unseen books, with the default method and 2 to 12 authors',
    header: ['Outcome', 'Bengali', 'English'],
    rows: Object.entries(CHECKS).map(([check, label]) => [
      label,
      ...tasks
        .map((outcomes) => outcomes[check as keyof Outcomes])
        .map((own) => `${own.filter(Boolean).length} of ${own.length}`),
    ]),
  };
  const { error, changes } = await tryRose();
  yield {
    title: 'The Roman de la Rose',
    header: ['Words from the true change to the start of the longest hand', 'Changes'],
    rows: [[`${error}`, `${changes}`]],
  };
}
