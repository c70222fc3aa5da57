import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Attributor } from '../../src/engine/attribution/attributor.ts';
import { trainModel } from '../../src/engine/attribution/train.ts';
import { Random } from '../../src/engine/numeric/random.ts';
import { UserError } from '../../src/notice.ts';
import { checksum, pack, unpack } from '../../src/io/files/container.ts';
import { MODEL_FORMAT } from '../../src/io/files/formats.ts';
import { decodeModel, encodeModel } from '../../src/io/files/model-file.ts';
import { fromTree } from '../../src/io/files/tree.ts';

const model = await trainModel([
  { name: 'a', author: '__proto__', work: 'a', text: 'আমি ভাত খাই। আমি জল খাই।' },
  { name: 'b', author: 'B', work: 'b', text: 'সে বই পড়ে। সে গান গায়।' },
]);
const file = encodeModel(model);

describe('the container', () => {
  const roundTrip = (value) => unpack(MODEL_FORMAT, pack(MODEL_FORMAT, value), 'f');

  test('gives back any plain data', () => {
    const key = fc.oneof(fc.constantFrom('$', '$$', '__proto__', ''), fc.string());
    const values = [
      fc.double(),
      fc.string({ unit: 'binary' }),
      fc.boolean(),
      fc.constantFrom(null, undefined),
    ];
    const arrays = [fc.int32Array(), fc.float32Array(), fc.float64Array(), fc.uint8Array(), fc.uint16Array()];
    fc.assert(
      fc.property(fc.anything({ key, values: [...values, ...arrays] }), (value) => {
        expect(roundTrip(value)).toEqual(value);
      }),
    );
  });

  test('saves only the viewed part of a buffer, and an array used twice once', () => {
    const view = new Int32Array(1000).fill(7).subarray(3, 203);
    expect(pack(MODEL_FORMAT, [view, view]).length).toBeLessThan(1000);
    expect(roundTrip([view, view])).toEqual([view, view]);
  });

  test('shrinks small integers, rising ones and rounded weights, and gives them back', () => {
    const random = new Random(1);
    const draw = () => Math.floor(16 * random.next());
    let start = 0;
    const arrays = [
      new Int32Array(100_000).map(draw),
      new Int32Array(100_000).map(() => (start += draw())),
      new Float32Array(100_000).map(() => draw() / 8),
    ];
    for (const array of arrays) {
      expect(pack(MODEL_FORMAT, array).length).toBeLessThan(array.byteLength / 4);
      expect(Buffer.from(roundTrip(array).buffer).equals(Buffer.from(array.buffer))).toBe(true);
    }
  });

  test('refuses what it could not give back', () => {
    expect(() => pack(MODEL_FORMAT, { counts: new Map() })).toThrow('not a Map');
  });

  test('refuses a constant array far vaster than its file, before it is filled', () => {
    const stored = Uint8Array.of(0, 1, 0, 0, 0, 7);
    const declaring = (items) => () => fromTree({ $: ['Uint8Array', 0, stored.length, items] }, stored);
    expect(declaring(3)()).toEqual(Uint8Array.of(7, 7, 7));
    expect(declaring(2 ** 25)).toThrow(RangeError);
  });

  test('has MurmurHash3 as its checksum', () => {
    expect(checksum(new TextEncoder().encode('test'))).toBe(0xba6bd213);
  });
});

describe('a model file', () => {
  test('answers as the model did, from any offset in a Buffer', () => {
    const shifted = Buffer.concat([Buffer.from('x'), file]).subarray(1);
    const answer = (source) => new Attributor(source).attribute('আমি বই পড়ে খাই');
    expect(answer(decodeModel(shifted))).toEqual(answer(model));
  });

  test('is refused by name when cut anywhere', () => {
    fc.assert(
      fc.property(fc.integer({ min: 8, max: file.length - 1 }), (length) => {
        expect(() => decodeModel(file.subarray(0, length), 'm.bin')).toThrow('m.bin is cut short');
      }),
    );
  });

  test('is refused when any byte is altered', () => {
    const place = fc.oneof(fc.nat(23), fc.nat(file.length - 1));
    fc.assert(
      fc.property(place, fc.integer({ min: 1, max: 255 }), (at, bits) => {
        const altered = file.map((byte, i) => (i === at ? byte ^ bits : byte));
        expect(() => decodeModel(altered)).toThrow(UserError);
      }),
      { numRuns: 500 },
    );
  });

  test('is refused when newer, of another kind, or without a model in it', () => {
    expect(() => decodeModel(pack({ ...MODEL_FORMAT, version: MODEL_FORMAT.version + 1 }, model))).toThrow(
      'newer version',
    );
    expect(() => decodeModel(Buffer.from('Call me Ishmael.'))).toThrow('not a Lekhok model file');
    expect(() => decodeModel(pack(MODEL_FORMAT, { authors: [] }))).toThrow('damaged');
  });
});
