import fc from 'fast-check';
import { expect, test } from 'vitest';
import { consensusTree } from '../../src/engine/exploration/consensus.ts';
import { agglomerate } from '../../src/engine/exploration/linkage.ts';
import {
  findComponents,
  nearestNeighbours,
  neighbourEdges,
} from '../../src/engine/exploration/neighbours.ts';
import { leafOrder, toNewick } from '../../src/engine/exploration/tree.ts';
import { TABLE, euclidean } from './table.ts';

const onLine = (...places) => euclidean(places.map((place) => [place]));

test.each([
  ['ward.D', [2.645751, 2.692582, 2.828427, 7.030472, 17.028688, 23.017836]],
  ['ward.D2', [2.645751, 2.692582, 2.828427, 6.75179, 13.752273, 17.714999]],
  ['average', [2.645751, 2.692582, 2.828427, 5.934292, 9.894597, 11.144952]],
  ['complete', [2.645751, 2.692582, 2.828427, 6.785278, 10.828204, 13.114877]],
])('%s linkage is that of R 4.2’s hclust or SciPy', (linkage, heights) => {
  const tree = agglomerate(euclidean(TABLE), linkage);
  expect(tree.branches.map(({ height }) => height)).toEqual(
    heights.map((height) => expect.closeTo(height, 5)),
  );
  expect(tree.branches.flatMap(({ children }) => children)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
  expect(leafOrder(tree)).toEqual([6, 0, 1, 2, 3, 4, 5]);
});

test('every text is a leaf once and heights never fall, however many ties there are', () => {
  const points = fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { minLength: 2, maxLength: 25 });
  fc.assert(
    fc.property(points, fc.constantFrom('ward.D', 'ward.D2', 'average', 'complete'), (rows, linkage) => {
      const tree = agglomerate(euclidean(rows), linkage);
      const heights = tree.branches.map(({ height }) => height);
      expect(leafOrder(tree).sort((a, b) => a - b)).toEqual(rows.map((_, i) => i));
      expect(heights).toEqual(heights.toSorted((a, b) => a - b));
      expect(heights.every(Number.isFinite)).toBe(true);
    }),
  );
});

test('Newick has branch lengths, and quotes the names that need it', () => {
  expect(toNewick(agglomerate(onLine(0, 1, 5), 'complete'), ['গোরা', "it's (2)", 'a_b'])).toBe(
    "('a_b':5,(গোরা:1,'it''s (2)':1):4);\n",
  );
});

test('a consensus keeps the groups of most trees', () => {
  const trees = [onLine(0, 1, 3, 20, 21), onLine(0, 1, 3, 20, 21), onLine(0, 2, 3, 20, 21)].map((distances) =>
    agglomerate(distances, 'average'),
  );
  const names = [...'abcde'];
  expect(toNewick(consensusTree(trees, 'exact'), names)).toBe('((d,e)100,((a,b)67,c)100)100;\n');
  expect(toNewick(consensusTree(trees, 'exact', 0.9), names)).toBe('((d,e)100,(a,b,c)100)100;\n');
  expect(toNewick(consensusTree(trees.slice(1), 'exact'), names)).toBe('((d,e)100,(a,b,c)100)100;\n');
});

test('the children of an unresolved branch stand by their likeness, not by their order in the corpus', () => {
  const trees = [
    onLine(0, 20, 1, 21, 45, 46),
    onLine(0, 1, 20, 21, 45, 46),
    onLine(0, 21, 20, 1, 45, 46),
  ].map((distances) => agglomerate(distances, 'average'));
  expect(toNewick(consensusTree(trees, 'exact'), [...'abcdef'])).toBe('((e,f)100,(a,d,b,c)100)100;\n');
});

test('a text that strays undoes a clade under the majority rule, and only weakens its transfer support', () => {
  const places = [0, 1, 3, 7, 15, 100, 101, 103, 107, 115];
  const trees = [places.with(3, 130), places.with(4, 130), places].map((line) =>
    agglomerate(onLine(...line), 'average'),
  );
  const newick = (rule) => toNewick(consensusTree(trees, rule, 0.7), [...'abcdefghij']);
  // In each other tree 1 text must move, of at most 4.
  expect(newick('transfer')).toMatch(/\(e,[(),a-d\d]+\)75/);
  expect(newick('exact')).toMatch(/^\(e,d,/);
});

test('neighbours join into clusters', () => {
  const distances = onLine(0, 1, 3, 20, 21);
  expect(nearestNeighbours(distances, 2)).toEqual([
    [1, 2],
    [0, 2],
    [1, 0],
    [4, 2],
    [3, 2],
  ]);
  expect(nearestNeighbours(distances, 9)[0]).toEqual([1, 2, 3, 4]);
  const edgesFor = (k) => neighbourEdges(nearestNeighbours(distances, k));
  expect(edgesFor(2)[0]).toEqual({ source: 0, target: 1, weight: 4 });
  expect(findComponents(5, edgesFor(1))).toEqual([0, 0, 0, 1, 1]);
  expect(findComponents(5, edgesFor(2))).toEqual([0, 0, 0, 0, 0]);
});
