import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UNGROUPED, drawMark, keyOf, markAt, marksOf } from '../../src/ui/charts/marks.ts';
import { distance, overlaps, placeLabels } from '../../src/ui/charts/place-labels.ts';
import { fileName } from '../../src/ui/download.ts';

const distinct = (count, of) =>
  new Set(Array.from({ length: count }, (_, place) => JSON.stringify(of(markAt(place))))).size;

test('14 groups differ without their colours, and 84 with them', () => {
  expect(distinct(14, (mark) => drawMark({ ...mark, colour: 'black' }, [0, 0], 5))).toBe(14);
  expect(distinct(84, (mark) => drawMark(mark, [0, 0], 5))).toBe(84);
});

test('colour and shape can tell two fields, and the key explains both and the grey', () => {
  const author = { groups: ['Ann', 'Bob', 'Ann', null] };
  const genre = { groups: ['verse', 'verse', 'prose', 'prose'], title: 'Genre' };
  expect(marksOf(author, genre).map(({ colour, shape }) => [colour, shape])).toEqual([
    ['var(--series-0)', 'triangle'],
    ['var(--series-1)', 'triangle'],
    ['var(--series-0)', 'circle'],
    [UNGROUPED.colour, 'circle'],
  ]);
  expect(keyOf(author, genre).map(({ label, colour, shape }) => [label, colour, shape])).toEqual([
    ['Ann', 'var(--series-0)', 'circle'],
    ['Bob', 'var(--series-1)', 'circle'],
    ['Unknown', UNGROUPED.colour, 'circle'],
    ['Genre: prose', 'var(--ink)', 'circle'],
    ['Genre: verse', 'var(--ink)', 'triangle'],
  ]);
});

test('a label is nearest to its own point or has a line to it, and covers no other', () => {
  const spot = fc.record({ x: fc.nat(300), y: fc.nat(200), radius: fc.constant(4) });
  fc.assert(
    fc.property(fc.array(spot, { minLength: 1, maxLength: 40, size: 'max' }), (marks) => {
      const wishes = marks.map((mark, i) => ({ ...mark, width: 50, height: 15, own: [i] }));
      const boxes = placeLabels(wishes, marks, { left: -80, top: -80, width: 460, height: 360 });
      expect(boxes.some(Boolean)).toBe(true);
      boxes.forEach((box, i) => {
        if (!box) return;
        expect(boxes.filter((other) => other && overlaps(box, other))).toEqual([box]);
        const asNear = marks.filter((mark) => distance(box, mark) <= distance(box, marks[i]));
        expect(Boolean(box.leader) || asNear.length === 1).toBe(true);
      });
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a file name tells the settings, and fits any file system', () => {
  expect(fileName('Dendrogram Ward’s linkage · 1,000 most frequent words · a/../b', 'svg')).toBe(
    'dendrogram-wards-linkage-1000-most-frequent-words-a-b.svg',
  );
  for (const long of ['রবীন্দ্রনাথ '.repeat(50), '黛'.repeat(500)])
    expect(Buffer.byteLength(fileName(long, 'svg'))).toBeLessThan(200);
});
