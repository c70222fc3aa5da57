// What JSON cannot hold stands as `{"$": [kind, …]}`. A key of the data's own that begins with $ gets another.
import { fromPlanes } from './planes.ts';

export type StoredArray = ArrayBufferView & { length: number };
type StoredArrayType = { new (buffer: ArrayBuffer): StoredArray; name: string; BYTES_PER_ELEMENT: number };

/** Where a typed array is kept: its offset and length in bytes and, if it is in planes, its number of items. */
export type ArrayPlace = [offset: number, bytes: number, items?: number];

/** No model that can be trained comes near this, and a wrong file must not ask for more. */
const MOST_EXPANDED_BYTES = 2 ** 31;
/** A constant array takes a few bytes at any length. Those of a real model are few beside what else it holds. */
const MOST_EXPANSION = 1000;
const FREELY_EXPANDED_BYTES = 2 ** 24;

const ARRAY_TYPES: StoredArrayType[] = [
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
];

/** The value in a form that survives JSON. `place` keeps a typed array. */
export function toTree(value: unknown, place: (array: StoredArray) => ArrayPlace): unknown {
  if (value === undefined) return { $: ['undefined'] };
  if (Object.is(value, -0)) return { $: ['number', '-0'] };
  if (typeof value === 'number' && !Number.isFinite(value)) return { $: ['number', String(value)] };
  if (Object(value) !== value) return value;
  if (Array.isArray(value)) return Array.from(value, (item) => toTree(item, place));

  const type = ARRAY_TYPES.find((candidate) => value instanceof candidate);
  if (type) return { $: [type.name, ...place(value as StoredArray)] };
  if (![Object.prototype, null].includes(Object.getPrototypeOf(value))) {
    throw new TypeError(`Only plain data can be saved, not a ${(value as object).constructor.name}.`);
  }
  return Object.fromEntries(
    Object.entries(value as object).map(([key, item]) => [
      key[0] === '$' ? `$${key}` : key,
      toTree(item, place),
    ]),
  );
}

/** The inverse of `toTree`. Typed arrays are copied out of `arrays`, once each. */
export function fromTree(tree: unknown, arrays: Uint8Array): unknown {
  const copies = new Map<string, ArrayBufferView>();
  const room = Math.min(MOST_EXPANDED_BYTES, FREELY_EXPANDED_BYTES + MOST_EXPANSION * arrays.length);
  let [copiedBytes, expandedBytes] = [0, 0];

  function revive(node: unknown): unknown {
    if (typeof node !== 'object' || node === null) return node;
    if (Array.isArray(node)) return node.map(revive);
    if ('$' in node) return reviveTagged(...(node.$ as [string, ...ArrayPlace]));
    return Object.fromEntries(
      Object.entries(node).map(([key, item]) => [key[0] === '$' ? key.slice(1) : key, revive(item)]),
    );
  }

  function reviveTagged(kind: string, value: number, length: number, items?: number): unknown {
    if (kind === 'undefined') return undefined;
    if (kind === 'number') return Number(value);
    const key = `${kind} ${value} ${length}`;
    if (!copies.has(key)) {
      const type = ARRAY_TYPES.find(({ name }) => name === kind);
      const bytes = arrays.subarray(value, value + length);
      copiedBytes += bytes.length;
      if (!type || bytes.length !== length || copiedBytes > arrays.length) throw new RangeError(key);
      const width = type.BYTES_PER_ELEMENT;
      if ((expandedBytes += (items ?? 0) * width) > room) throw new RangeError(key);
      copies.set(key, new type(items ? fromPlanes(bytes, items, width) : new Uint8Array(bytes).buffer));
    }
    return copies.get(key);
  }

  return revive(tree);
}
