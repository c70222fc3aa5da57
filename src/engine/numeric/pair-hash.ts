// A pair's hash is `(first · FIRST_MIXER + second) · SECOND_MIXER`. Numbers only, so that the kernel can import them too.

export const FIRST_MIXER = 0x85ebca6b;
export const SECOND_MIXER = 0x9e3779b1;
