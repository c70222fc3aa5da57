import type { Tree } from '../../engine/exploration/tree.ts';
import type { Named } from './name-label.tsx';

/** A node by its place among the leaves, from 0, and its height as a share of the root's. */
export interface TreeNode {
  position: number;
  height: number;
  /** The positions of its first and last leaf. */
  first: number;
  last: number;
  /** Undefined unless all its leaves have one author. */
  author: string | null | undefined;
}

/** Turns places in a tree into places on the page. */
export interface TreeShape {
  width: number;
  height: number;
  point(position: number, height: number): [number, number];
  /** Continues a path at one height, to another position. */
  along(from: number, to: number, height: number): string;
  /** Sets a leaf's label, which begins at the origin or, if `isFlipped`, ends there. */
  label(position: number): { transform: string; isFlipped: boolean };
}

const ROW = { usual: 19, least: 11 };
const AXIS_ROOM = 46;
const LABEL_GAP = 10;
const NARROWEST_TREE = 140;
/** The leaves of a circle leave this angle open at the top, for the scale. */
const OPENING = 0.2;
const ARC_PER_LEAF = 14;

export function placeNodes(tree: Tree, order: readonly number[], leaves: readonly Named[]): TreeNode[] {
  const nodes: TreeNode[] = [];
  order.forEach((leaf, position) => {
    nodes[leaf] = { position, first: position, last: position, height: 0, author: leaves[leaf].author };
  });
  const top = tree.branches.at(-1)!.height;
  for (const { children, height } of tree.branches) {
    const [first, last] = [nodes[children[0]], nodes[children.at(-1)!]];
    nodes.push({
      position: (first.position + last.position) / 2,
      height: top > 0 ? height / top : 0,
      first: first.first,
      last: last.last,
      author: children.every((child) => nodes[child].author === first.author) ? first.author : undefined,
    });
  }
  return nodes;
}

/** Rows close up so that the tree fits in `room`, as far as their labels stay legible. */
export function rowHeight(leaves: number, room: number): number {
  const usual = leaves <= 20 ? 1.4 * ROW.usual : ROW.usual;
  return Math.max(ROW.least, Math.min(usual, (room - AXIS_ROOM) / (leaves + 0.5)));
}

/** The root at the left, a leaf to a row, and the scale above them. */
export function rowsShape(leaves: number, room: number, labelWidth: number, row: number): TreeShape {
  const span = Math.max(NARROWEST_TREE, Math.min(720, room - labelWidth - LABEL_GAP - 16));

  const point: TreeShape['point'] = (position, height) => [
    16 + span * (1 - height),
    AXIS_ROOM + row * (position + 0.8),
  ];
  return {
    width: Math.floor(16 + span + LABEL_GAP + labelWidth),
    height: AXIS_ROOM + row * (leaves + 0.5),
    point,
    along: (_, to, height) => `L${point(to, height)}`,
    label: (position) => ({
      transform: `translate(${16 + span + LABEL_GAP},${point(position, 0)[1]})`,
      isFlipped: false,
    }),
  };
}

export function circleShape(leaves: number, room: number, labelWidth: number): TreeShape {
  const sweep = 2 * Math.PI - OPENING;
  const rim = LABEL_GAP + labelWidth;
  const radius = Math.max(
    90,
    (ARC_PER_LEAF * leaves) / sweep,
    Math.min(270, 100 + 4 * leaves, room / 2 - rim),
  );
  const centre = Math.floor(radius + rim);
  const angleOf = (position: number): number =>
    OPENING / 2 + (sweep * (position + 0.5)) / leaves - Math.PI / 2;
  const radiusOf = (height: number): number => radius * (1 - 0.9 * height);
  const point: TreeShape['point'] = (position, height) => [
    centre + radiusOf(height) * Math.cos(angleOf(position)),
    centre + radiusOf(height) * Math.sin(angleOf(position)),
  ];
  return {
    width: 2 * centre,
    height: 2 * centre,
    point,
    along(from, to, height) {
      const isLong = Math.abs(angleOf(to) - angleOf(from)) > Math.PI;
      return `A${radiusOf(height)},${radiusOf(height)} 0 ${Number(isLong)} ${Number(to > from)} ${point(to, height)}`;
    },
    label(position) {
      const degrees = (180 * angleOf(position)) / Math.PI;
      const isFlipped = degrees > 90;
      const transform = `translate(${centre},${centre}) rotate(${degrees}) translate(${radius + LABEL_GAP}) rotate(${isFlipped ? 180 : 0})`;
      return { transform, isFlipped };
    },
  };
}
