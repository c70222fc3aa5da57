/**
 * HalfSipHash-2-4 (Aumasson and Bernstein) of a string's UTF-16 units, little-endian. Writes its 64 bits to
 * `digest`. The key is two 32-bit words.
 */
export function sipHash(text: string, key: readonly number[], digest: Int32Array): Int32Array {
  let v0 = key[0];
  let v1 = key[1] ^ 0xee;
  let v2 = key[0] ^ 0x6c796765;
  let v3 = key[1] ^ 0x74656462;
  const last = text.length >> 1;
  // A step takes in two units. The two steps after the last give out half of the digest each.
  for (let step = 0; step <= last + 2; step++) {
    let word = 0;
    if (step < last) word = text.charCodeAt(2 * step) | (text.charCodeAt(2 * step + 1) << 16);
    else if (step === last) word = (text.length & 1 ? text.charCodeAt(2 * step) : 0) | (text.length << 25);
    else if (step === last + 1) v2 ^= 0xee;
    else v1 ^= 0xdd;
    v3 ^= word;
    for (let rounds = step > last ? 4 : 2; rounds > 0; rounds--) {
      v0 = (v0 + v1) | 0;
      v1 = rotate(v1, 5) ^ v0;
      v2 = (v2 + v3) | 0;
      v3 = rotate(v3, 8) ^ v2;
      v0 = (rotate(v0, 16) + v3) | 0;
      v3 = rotate(v3, 7) ^ v0;
      v2 = (v2 + v1) | 0;
      v1 = rotate(v1, 13) ^ v2;
      v2 = rotate(v2, 16);
    }
    v0 ^= word;
    if (step > last) digest[step - last - 1] = v1 ^ v3;
  }
  return digest;
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
