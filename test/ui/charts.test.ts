import { range } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_VALUE, UNGROUPED, drawMark, keyOf, markAt, marksOf } from '../../src/ui/charts/marks.ts';
import { distance, overlaps, placeLabels } from '../../src/ui/charts/place-labels.ts';
import { fileName } from '../../src/ui/download.ts';
import { scaleColour } from '../../src/ui/palette.ts';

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

test('a field keeps the disputed apart from those without a value, and a value’s mark in every chart', () => {
  const values = ['prose', 'verse'];
  const genre = {
    title: 'genre',
    values,
    groups: ['verse', null, 'verse', null],
    disputed: [false, false, true, true],
  };
  expect(marksOf(genre)).toEqual([
    markAt(1),
    NO_VALUE,
    { ...UNGROUPED, colour: markAt(1).colour },
    UNGROUPED,
  ]);
  expect(keyOf(genre).map(({ label }) => label)).toEqual(['genre: verse', 'genre: no value', 'Disputed']);
});

test('a field of numbers is a scale, and its key a few steps of it', () => {
  const values = [...Array(81).keys()].map((i) => String(1000 - i));
  const year = { title: 'year', values, groups: ['920', '1000'], disputed: [false, false] };
  expect(marksOf(year)).toEqual([{ colour: scaleColour(0) }, { colour: scaleColour(1) }]);
  expect(keyOf(year).map(({ label }) => label)).toEqual(
    [920, 940, 960, 980, 1000].map((step) => `year: ${step}`),
  );
});

test('a label is nearest to its own point or has a line to it that passes no other', () => {
  const spot = fc.record({
    x: fc.nat(300),
    y: fc.nat(200),
    radius: fc.constant(4),
    group: fc.constantFrom('a', 'b'),
  });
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
        if (!box.leader) return;
        const { x, y, group } = marks[i];
        const line = range(0.4, 1, 0.02).map((t) => [
          x + t * (box.leader[0] - x),
          y + t * (box.leader[1] - y),
        ]);
        const isTouched = (mark) =>
          distance(box, mark) < (mark.group === group ? 2 : 4) * mark.radius ||
          line.some(([atX, atY]) => Math.hypot(atX - mark.x, atY - mark.y) < mark.radius);
        expect(
          marks.filter((mark) => Math.hypot(mark.x - x, mark.y - y) > 2 * mark.radius && isTouched(mark)),
        ).toEqual([]);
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
  const shared = 'word '.repeat(60);
  expect(fileName(`${shared} a`, 'svg')).not.toBe(fileName(`${shared} b`, 'svg'));
});
