/** An array as a kernel sees it: the address of its first item. */
@unmanaged
export class Items<T> {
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
}

/** A class, because a function that is exported cannot take vectors. */
export class Vector {
  @inline
  static addScaled(sum: v128, scale: v128, values: v128): v128 {
    return f32x4.add(sum, f32x4.mul(scale, values));
  }
}
