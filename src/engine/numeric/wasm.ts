const PAGE = 65_536;
/** Keeps address 0 and the module's few constants clear of our arrays. */
const RESERVED = 4096;

type ArrayType<T> = {
  new (buffer: ArrayBuffer, offset: number, length: number): T;
  BYTES_PER_ELEMENT: number;
};

/** The default export of a `*.wasm.ts`. */
type Code = Uint8Array<ArrayBuffer>;

const compiled = new WeakMap<Code, WebAssembly.Module>();

function instantiate<Kernels>(code: Code, memory: WebAssembly.Memory): Kernels {
  if (!compiled.has(code)) compiled.set(code, new WebAssembly.Module(code));
  return new WebAssembly.Instance(compiled.get(code)!, { env: { memory } }).exports as Kernels;
}

/**
 * WebAssembly kernels with a memory of their own, which is freed with this object. The memory never grows, so
 * its arrays stay valid. A kernel takes an array by its `byteOffset`.
 */
export class Workspace<Kernels> {
  readonly kernels: Kernels;
  private readonly memory: WebAssembly.Memory;
  private used = RESERVED;

  /** `bytes` is the most that will be allocated. */
  constructor(code: Code, bytes: number) {
    const pages = Math.ceil((RESERVED + bytes) / PAGE) + 1;
    this.memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    this.kernels = instantiate(code, this.memory);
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

/** Kernels that allocate their own arrays (see items.as.ts) and hand out their addresses. */
export class Heap<Kernels> {
  readonly kernels: Kernels;
  private readonly memory = new WebAssembly.Memory({ initial: 1 });

  constructor(code: Code) {
    this.kernels = instantiate(code, this.memory);
  }

  /** Good until the next call of a kernel, which may move the memory. */
  view<T>(type: ArrayType<T>, address: number, length: number): T {
    return new type(this.memory.buffer, address >>> 0, length);
  }

  write(address: number, values: Int32Array | Float32Array | Float64Array | Int8Array | Uint8Array): void {
    this.view(values.constructor as ArrayType<typeof values>, address, values.length).set(values);
  }
}
