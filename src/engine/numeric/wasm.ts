const PAGE = 65_536;
/** Keeps address 0 and the modules' constants clear of our arrays. */
const RESERVED = PAGE;
/** A vector may be read across the end of the last array. */
const SLACK = 64;
const FIRST_PAGES = 16;
const MOST_SPECULATED = 2 ** 30;

type NumberArray = Int8Array | Uint8Array | Int16Array | Int32Array | Float32Array | Float64Array;

type ArrayType<T> = {
  new (buffer: ArrayBuffer, offset: number, length: number): T;
  BYTES_PER_ELEMENT: number;
};

/** The default export of a `*.wasm.ts`. */
type Code = Uint8Array<ArrayBuffer>;

const compiled = new WeakMap<Code, WebAssembly.Module>();

/** Functions of addresses and sizes. Their `.as.ts` file says which. */
export type KernelsOf<Name extends string> = Record<Name, (...values: number[]) => number>;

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

/** An array in an Arena. A kernel takes it by its `address`. */
export class Block<T extends NumberArray> {
  private view?: T;

  constructor(
    private readonly memory: WebAssembly.Memory,
    readonly type: ArrayType<T>,
    readonly address: number,
    readonly length: number,
  ) {}

  /** Good until the arena next allocates, which may move its memory. */
  get array(): T {
    if (!this.view?.length) this.view = new this.type(this.memory.buffer, this.address, this.length);
    return this.view;
  }

  /** Its first items. */
  first(length: number): Block<T> {
    return new Block(this.memory, this.type, this.address, length);
  }

  /** With so many items of the room before it. */
  withEarlier(items: number): Block<T> {
    return new Block(this.memory, this.type, this.at(-items), this.length + items);
  }

  /** The address of an item. */
  at(item: number): number {
    return this.address + item * this.type.BYTES_PER_ELEMENT;
  }
}

let released: WeakRef<Arena> | undefined;

/** One memory for many kernels, which keep no state of their own. Blocks are freed with their scope, or with the arena. */
export class Arena {
  private readonly memory = new WebAssembly.Memory({ initial: FIRST_PAGES });
  private readonly instances = new Map<Code, unknown>();
  private used = RESERVED;
  private capacity = FIRST_PAGES * PAGE;
  /** All from here on is still zeros. */
  private touched = RESERVED;

  /** The one that this thread last released, if it is not yet collected. Pages that were used before cost far less. */
  static adopt(): Arena {
    const arena = released?.deref() ?? new Arena();
    released = undefined;
    return arena;
  }

  /** Frees all its blocks. */
  release(): void {
    this.used = RESERVED;
    released = new WeakRef(this);
  }

  kernels<Kernels>(code: Code): Kernels {
    if (!this.instances.has(code)) this.instances.set(code, instantiate(code, this.memory));
    return this.instances.get(code) as Kernels;
  }

  /** Zeros, aligned for SIMD. */
  allocate<T extends NumberArray>(type: ArrayType<T>, length: number): Block<T> {
    const start = this.used;
    const dirty = Math.min(this.touched, start + length * type.BYTES_PER_ELEMENT) - start;
    const block = this.reserve(type, length);
    if (dirty > 0) new Uint8Array(this.memory.buffer, start, dirty).fill(0);
    return block;
  }

  /** As `allocate`, holding anything. */
  reserve<T extends NumberArray>(type: ArrayType<T>, length: number): Block<T> {
    const block = new Block(this.memory, type, this.used, length);
    this.used += 16 * Math.ceil((length * type.BYTES_PER_ELEMENT) / 16);
    this.touched = Math.max(this.touched, this.used);
    this.expect(0);
    return block;
  }

  copy<T extends NumberArray>(values: T): Block<T> {
    const block = this.reserve(values.constructor as ArrayType<T>, values.length);
    block.array.set(values);
    return block;
  }

  /** The last block to be allocated, under another length. What it gains holds anything. */
  resize<T extends NumberArray>(last: Block<T>, length: number): Block<T> {
    this.used = last.address;
    return this.reserve(last.type, length);
  }

  /** A block of the scope that has just ended, moved to where this one's next would be. */
  rescue<T extends NumberArray>(freed: Block<T>): Block<T> {
    const block = this.reserve(freed.type, freed.length);
    new Uint8Array(this.memory.buffer).copyWithin(block.address, freed.address, freed.at(freed.length));
    return block;
  }

  /** Makes room for so many more bytes. Each growth sets off a collection, and room that is never used costs nothing. */
  expect(bytes: number): void {
    const needed = this.used + bytes + SLACK;
    if (needed <= this.capacity) return;
    const pages = Math.ceil(
      (Math.max(needed, Math.min(1.5 * this.capacity, MOST_SPECULATED)) - this.capacity) / PAGE,
    );
    this.memory.grow(pages);
    this.capacity += pages * PAGE;
  }

  /** Frees what the job allocates. */
  scoped<T>(job: () => T): T {
    const { used } = this;
    try {
      return job();
    } finally {
      this.used = used;
    }
  }
}

/** A block for one short-lived list after another. It lasts as long as the scope in which it last grew. */
export class Room {
  private block: Block<Int32Array>;

  constructor(private readonly arena: Arena) {
    this.block = arena.reserve(Int32Array, 4096);
  }

  get address(): number {
    return this.block.address;
  }

  take(length: number): Int32Array {
    if (length > this.block.length) this.block = this.arena.reserve(Int32Array, 2 * length);
    return this.block.array;
  }
}
