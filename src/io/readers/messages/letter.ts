import { withRoom } from '../../../engine/numeric/arrays.ts';
import type { Message } from '../source.ts';
import { STATES, piecesOf, type CutReason, type Piece } from './marks.ts';

/** A message while its lines are being judged. */
export interface Letter {
  message: Message;
  /** Without marks: all its lines, end to end. */
  text: string;
  lines: Line[];
}

/** A piece that ends with its line, or where the line's marks change. */
export interface Line extends Piece {
  /** Without the blanks around it. */
  bare: string;
  /** Set under the head of an earlier message whose lines bear no marks: the number of that head's line. */
  under?: number;
  /** It repeats what was said in another thread, as a footer does. */
  isEcho: boolean;
  /** Set by `EarlierWords`: how many words it has, and a hash of them in which all numbers are alike. */
  words: number;
  hash: number;
}

/** What programs and lists put in front of a subject. */
export const REPLY_PREFIX = /^(?:\s*(?:(?:re|fwd?|aw|wg|sv|tr|res|rif)(?:\[\d+\])? ?:|\[[^\]]{1,40}\]))+/i;

export function letterOf(message: Message, marked: string): Letter {
  const letter: Letter = { message, text: '', lines: [] };
  for (const { text, cut } of piecesOf(marked)) {
    letter.text += text;
    for (let start = 0, end; start < text.length; start = end) {
      end = text.indexOf('\n', start) + 1 || text.length;
      letter.lines.push(lineOf(text.slice(start, end), cut));
    }
  }
  return letter;
}

export function lineOf(text: string, cut?: CutReason): Line {
  return { text, cut, bare: text.trim(), under: undefined, isEcho: false, words: 0, hash: 0 };
}

/** Letters that wait. Their lines are four numbers each, since a mailbox's as objects would keep the garbage collector busy. */
export class Shelf {
  private numbers = new Int32Array(0);
  private filled = 0;
  private readonly texts: string[] = [];

  put({ text, lines }: Letter): void {
    const numbers = (this.numbers = withRoom(this.numbers, this.filled + 4 * lines.length));
    for (const line of lines) {
      numbers[this.filled++] = line.text.length;
      numbers[this.filled++] = 2 * STATES.indexOf(line.cut) + Number(line.isEcho);
      numbers[this.filled++] = line.words;
      numbers[this.filled++] = line.hash;
    }
    this.texts.push(text);
  }

  /** In the order in which they were put. */
  *letters(messageOf: (place: number) => Message): Generator<Letter> {
    const { numbers, texts } = this;
    for (let place = 0, i = 0; place < texts.length; place++) {
      const [text, lines]: [string, Line[]] = [texts[place], []];
      for (let start = 0; start < text.length; i += 4) {
        const line = lineOf(text.slice(start, (start += numbers[i])), STATES[numbers[i + 1] >> 1]);
        line.isEcho = numbers[i + 1] % 2 === 1;
        line.words = numbers[i + 2];
        line.hash = numbers[i + 3];
        lines.push(line);
      }
      yield { message: messageOf(place), text, lines };
    }
  }
}

/** Its lines, joined where they are judged alike. The blank lines above a cut go with it. */
export function piecesIn({ text, lines }: Letter): Piece[] {
  const pieces: Piece[] = [];
  let [start, end] = [text.length, text.length];
  let cut = lines.at(-1)?.cut;
  for (let at = lines.length - 1; at >= 0; start -= lines[at--].text.length) {
    const line = lines[at];
    if (line.cut === cut || (cut && !line.bare && lines[at - 1]?.text.endsWith('\n'))) continue;
    pieces.push({ text: text.slice(start, end), cut });
    [end, cut] = [start, line.cut];
  }
  if (end > 0) pieces.push({ text: text.slice(0, end), cut });
  return pieces.reverse();
}

/** Indexes, by date and else as given. Clocks are often wrong, so a reply is never put before what it answers. */
export function orderOfWriting(messages: readonly Message[]): number[] {
  let last = 0;
  const times = Float64Array.from(messages, ({ date }) => (last = Date.parse(date) || last));
  const byId = new Map<string | undefined, number>();
  messages.forEach(({ id }, i) => id && !byId.has(id) && byId.set(id, i));
  const byDate = [...messages.keys()].sort((a, b) => times[a] - times[b]);
  if (byId.size === 0) return byDate;
  const placed = new Set<number | undefined>([undefined]);
  return byDate.flatMap((first) => {
    const chain: number[] = [];
    for (let i = first; !placed.has(i); i = byId.get(messages[i].parent)!) {
      placed.add(i);
      chain.push(i);
    }
    return chain.reverse();
  });
}
