const PAGE = 65_536;
/** Keeps address 0 and the module's few constants clear of our arrays. */
const RESERVED = 4096;

type ArrayType<T> = {
  new (buffer: ArrayBuffer, offset: number, length: number): T;
  BYTES_PER_ELEMENT: number;
};

const compiled = new WeakMap<Uint8Array, WebAssembly.Module>();

/**
 * WebAssembly kernels with a memory of their own, which is freed with this object. The memory never grows, so
 * its arrays stay valid. A kernel takes an array by its `byteOffset`.
 */
export class Workspace<Kernels> {
  readonly kernels: Kernels;
  private readonly memory: WebAssembly.Memory;
  private used = RESERVED;

  /** `code` is the default export of a `*.wasm.ts`; `bytes` is the most that will be allocated. */
  constructor(code: Uint8Array<ArrayBuffer>, bytes: number) {
    if (!compiled.has(code)) compiled.set(code, new WebAssembly.Module(code));
    const pages = Math.ceil((RESERVED + bytes) / PAGE) + 1;
    this.memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    this.kernels = new WebAssembly.Instance(compiled.get(code)!, { env: { memory: this.memory } })
      .exports as Kernels;
  }

  /** Zeros, aligned for SIMD. */
  allocate<T>(type: ArrayType<T>, length: number): T {
    const array = new type(this.memory.buffer, this.used, length);
    this.used += 16 * Math.ceil((length * type.BYTES_PER_ELEMENT) / 16);
    return array;
  }

  copy<T extends { length: number; set(values: T): void }>(values: T): T {
    const array = this.allocate(values.constructor as ArrayType<T>, values.length);
    array.set(values);
    return array;
  }
}
