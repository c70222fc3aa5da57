/** Holds the capacity, and keeps the items aligned for SIMD. */
const HEADER: usize = 16;

/** An array for kernels that keep their own memory. It is the address of its first item, and begins as zeros. */
@unmanaged
export class Items<T> {
  static of<T>(capacity: i32): Items<T> {
    const address = heap.alloc(HEADER + <usize>capacity * sizeof<T>()) + HEADER;
    store<i32>(address - HEADER, capacity);
    return changetype<Items<T>>(address);
  }

  @inline
  @operator('[]')
  get(i: i32): T {
    return load<T>(this.at(i));
  }

  @inline
  @operator('[]=')
  set(i: i32, item: T): void {
    store<T>(this.at(i), item);
  }

  @inline
  at(i: i32): usize {
    return changetype<usize>(this) + ((<usize>i) << alignof<T>());
  }

  /** Four floats or signed bytes, as floats. */
  @inline
  floatsAt(i: i32): v128 {
    if (isFloat<T>()) return v128.load(this.at(i));
    return f32x4.convert_i32x4_s(
      i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(v128.load32_zero(this.at(i)))),
    );
  }

  /** The array itself if it holds `length` items, or else a copy with room to spare. */
  @inline
  withRoom(length: i32): Items<T> {
    const capacity = load<i32>(this.at(0) - HEADER);
    return length <= capacity ? this : this.copy(capacity, max(length, 2 * capacity));
  }

  private copy(length: i32, capacity: i32): Items<T> {
    const grown = Items.of<T>(capacity);
    memory.copy(grown.at(0), this.at(0), <usize>length * sizeof<T>());
    return grown;
  }
}

/** A class, because a function that is exported cannot take vectors. */
export class Vector {
  @inline
  static addScaled(sum: v128, scale: v128, values: v128): v128 {
    return f32x4.add(sum, f32x4.mul(scale, values));
  }
}
