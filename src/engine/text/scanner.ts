import { concatenate } from '../numeric/arrays.ts';
import { classOf } from './classify.ts';
import code from './scanner.wasm.ts';
import type { PlacedTokens } from './tokens.ts';
import type { Cutter } from './unspaced.ts';
import { fromUnits } from './vocabulary.ts';

type Address = 'UNITS' | 'TOKENS' | 'STARTS' | 'ENDS' | 'NEW_LINES';
type Counter = 'WINDOW' | 'LAST_START' | 'tokenCount' | 'newLinesLength' | 'nextId';

/** See scanner.as.ts. */
interface Kernel extends Record<Address | Counter, { value: number }> {
  forget(firstId: number): void;
  scan(place: number, length: number, stop: number, keepsBlanks: boolean): number;
  emit(start: number, end: number): void;
}

// A WebAssembly memory is dear, so all of a thread's scanners take turns with one.
const memory = new WebAssembly.Memory({ initial: 1 });
const kernel = new WebAssembly.Instance(new WebAssembly.Module(code), {
  env: { memory },
  'scanner.as': { classOf, cutUnspaced },
}).exports as unknown as Kernel;

const WINDOW = kernel.WINDOW.value;
const LAST_START = kernel.LAST_START.value;
const units = new Uint16Array(memory.buffer, kernel.UNITS.value, WINDOW);
const newLines = new Uint16Array(memory.buffer, kernel.NEW_LINES.value, 2 * WINDOW);
const [tokens, starts, ends] = [kernel.TOKENS, kernel.STARTS, kernel.ENDS].map(
  ({ value }) => new Int32Array(memory.buffer, value, WINDOW),
);
const NOTHING = new Int32Array(0);

/** Cuts raw text into words, numbers and symbols, and numbers each by its raw spelling. */
export class Scanner {
  /** Whose spellings the kernel holds. */
  static latest?: Scanner;
  /** How many ids have been given. A spelling may have several, as the kernel's table is only a cache. */
  spellings = 0;
  private untaken = '';

  constructor(
    readonly cut: Cutter,
    private readonly keepsBlanks: boolean,
  ) {}

  /** The places are empty unless `placing`. */
  scan(text: string, placing: boolean): PlacedTokens {
    if (Scanner.latest !== this) kernel.forget(this.spellings);
    Scanner.latest = this;

    const parts: Record<keyof PlacedTokens, Int32Array[]> = { tokens: [], starts: [], ends: [] };
    for (let place = 0; place < text.length;) {
      const length = Math.min(WINDOW, text.length - place);
      fillWindow(text, place, length);
      place += kernel.scan(place, length, Math.min(length, LAST_START), this.keepsBlanks);
      const count = kernel.tokenCount.value;
      parts.tokens.push(tokens.slice(0, count));
      if (placing) parts.starts.push(starts.slice(0, count));
      if (placing) parts.ends.push(ends.slice(0, count));
      this.untaken += fromUnits(newLines.subarray(0, kernel.newLinesLength.value));
    }
    this.spellings = kernel.nextId.value;
    return { tokens: join(parts.tokens), starts: join(parts.starts), ends: join(parts.ends) };
  }

  /** The spellings that have been numbered since the last call, a line each. */
  takeSpellings(): string {
    const lines = this.untaken;
    this.untaken = '';
    return lines;
  }
}

function fillWindow(text: string, place: number, length: number): void {
  for (let i = 0; i < length; i++) units[i] = text.charCodeAt(place + i);
}

function cutUnspaced(start: number, end: number): void {
  let from = start;
  for (const length of Scanner.latest!.cut(fromUnits(units.subarray(start, end))))
    kernel.emit(from, (from = start + length));
}

function join(parts: Int32Array[]): Int32Array {
  return parts.length > 1 ? concatenate(parts) : (parts[0] ?? NOTHING);
}
