// Quotations that only the earlier messages show.
import { range, withRoom } from '../../../engine/numeric/arrays.ts';
import { UNSPACED_LETTERS } from '../../../engine/text/classify.ts';
import type { Message } from '../source.ts';
import { EarlierWords, NOBODY, SHINGLE, writeTerms, type Run } from './earlier-words.ts';
import { lineOf, type Letter, type Line } from './letter.ts';

/** The fewest words that make a quotation. People share shorter turns of phrase, above all across threads. */
const FEWEST = { wholeLines: SHINGLE, inLine: 8, otherThread: 12 };
/** A chat has no threads, and runs on over midnight. */
const NEAR_MESSAGES = 30;
/** What a program adds to a line that it quotes, such as a link, is less than this share of it. */
const MOST_ADDED = 0.2;
/** So many words may agree by chance, just outside a quotation. */
const BY_CHANCE = 2;
const [UNQUOTED, FROM_THREAD, FROM_ELSEWHERE] = range(3);

export class Repeats {
  private readonly words: EarlierWords;
  private readonly messages: Message[] = [];
  private readonly ids = new Set<string | undefined>([undefined]);
  /** By word of the message at hand: its line, and whether it is quoted. */
  private lineOfWord = new Int32Array(0);
  private quoted = new Uint8Array(0);

  constructor(characters: number) {
    this.words = new EarlierWords(characters);
  }

  /** Cuts what another sender has said. Call it for every message, in the order of writing. */
  cut(letter: Letter): void {
    const { message, lines, text } = letter;
    const runs = this.words.add(lines, text.length, this.messages.push(message) - 1);
    this.ids.add(message.id);
    if (runs.length === 0) return;
    this.lineOfWord = withRoom(this.lineOfWord, text.length + 1);
    this.quoted = withRoom(this.quoted, text.length + 1);
    let count = 0;
    lines.forEach(({ words }, at) => {
      for (const end = count + words; count < end;) this.lineOfWord[count++] = at;
    });
    this.lineOfWord[count] = lines.length;
    // What follows a known quotation may be the words of a mail that is missing.
    if (this.ids.has(message.parent) && lines.some(({ under }) => under !== undefined))
      this.keepAnswers(lines, runs, count);
    this.quoted.fill(UNQUOTED, 0, count + 1);
    if (runs.filter((run) => this.markIfQuoted(letter, run, count)).length > 0)
      letter.lines = this.cutMarked(lines);
  }

  /** Where the message under a head is at hand, the lines that it lacks are answers that were typed into it. */
  private keepAnswers(lines: Line[], runs: Run[], count: number): void {
    this.quoted.fill(UNQUOTED, 0, count);
    for (const { start, end } of runs) this.quoted.fill(FROM_THREAD, start, end);
    let [head, isKnown, word]: [number | undefined, boolean, number] = [undefined, false, 0];
    lines.forEach((line, at) => {
      const first = word;
      word += line.words;
      if (line.under === undefined) return;
      if (line.words === 0) return void (line.cut = lines[at - 1].cut && 'quoted');
      if (line.under !== head) {
        const holdsHead = ({ start, end, isToEnd }: Run): boolean =>
          isToEnd && end >= first && this.lineOfWord[start] <= line.under!;
        [head, isKnown] = [line.under, this.words.speakerOf(first) !== NOBODY || runs.some(holdsHead)];
      }
      if (
        !isKnown ||
        2 * this.countQuoted(first, word) >= line.words ||
        /[<[](?:mailto|https?|cid|image):/.test(line.bare)
      )
        return;
      line.cut = undefined;
      this.words.setSpeaker(first, word, this.messages.length - 1);
    });
  }

  private markIfQuoted({ message, lines }: Letter, { start, end }: Run, count: number): boolean {
    const { words, messages, lineOfWord } = this;
    let [other, foreign, firstForeign] = [NOBODY, 0, start];
    for (let word = end - 1, last = NOBODY, isOther = false; word >= start; word--) {
      const speaker = words.speakerOf(word);
      if (speaker !== last)
        isOther = (last = speaker) !== NOBODY && !isSamePerson(messages[speaker], message);
      if (isOther) [other, firstForeign, foreign] = [speaker, word, foreign + 1];
    }
    if (foreign <= SHINGLE / 2) return false;
    const { work, id } = messages[other];
    const isNear =
      work === message.work ||
      (message.isMail ? !!id && id === message.parent : messages.length - other <= NEAR_MESSAGES);
    // A list's footer follows a sender's signature in mail after mail, and the two make one run.
    if (!isNear) start = firstForeign;
    const [top, bottom] = [lines[lineOfWord[start]], lines[lineOfWord[end - 1]]];
    const isWhole =
      (start === 0 || lineOfWord[start - 1] !== lineOfWord[start]) && lineOfWord[end] !== lineOfWord[end - 1];
    const isMarked = isWhole || top.cut || bottom.cut || /["“„«]/.test(top.bare);
    // Two short messages that are alike, such as greetings, are the audit's to judge.
    const fewest =
      !isNear || end - start === count ? FEWEST.otherThread : isMarked ? FEWEST.wholeLines : FEWEST.inLine;
    if (end - start < (end - start < 2 * fewest && UNSPACED_LETTERS.test(top.bare) ? 2 : 1) * fewest)
      return false;
    this.quoted.fill(isNear ? FROM_THREAD : FROM_ELSEWHERE, start, end);
    return true;
  }

  private cutMarked(lines: Line[]): Line[] {
    const [judged, marks]: [Line[], Set<string>] = [[], new Set()];
    let word = 0;
    lines.forEach((line, at) => {
      const first = word;
      word += line.words;
      const quoted = line.cut ? 0 : this.countQuoted(first, word);
      const endsSentence =
        quoted <= BY_CHANCE &&
        !this.quoted[first - 1] &&
        !lines[at - 1]?.cut &&
        /[\p{L}\p{M}]$/u.test(lines[at - 1]?.bare ?? '');
      if (
        quoted > 0 &&
        !endsSentence &&
        line.words - quoted <= (/[<:]/.test(line.bare) ? MOST_ADDED * line.words : 0)
      ) {
        [line.cut, line.isEcho] = ['quoted', this.quoted[word - 1] === FROM_ELSEWHERE];
        marks.add(line.bare[0]);
      }
      // A rule within a quotation has no words to be known by.
      if (line.words === 0 && line.bare && this.quoted[first - 1] && this.quoted[first]) {
        line.isEcho = !line.cut && this.quoted[first] === FROM_ELSEWHERE;
        line.cut ??= 'quoted';
      }
      if (line.cut || quoted <= BY_CHANCE) judged.push(line);
      else for (const part of splitLine(line.text, this.quoted.subarray(first, word))) judged.push(part);
    });
    // The message has shown how it marks a quotation, so a line too short for a shingle is known too.
    for (const line of judged)
      if (marks.has(line.bare[0]) && /^[|:})\]#%=~]\s/.test(line.bare)) line.cut ??= 'quoted';
    return judged;
  }

  private countQuoted(start: number, end: number): number {
    let count = 0;
    for (let word = start; word < end; word++) if (this.quoted[word] !== UNQUOTED) count++;
    return count;
  }
}

/** Two accounts of one name count as one, so that a mail which is sent again from another keeps its words. */
function isSamePerson(first: Message, second: Message): boolean {
  const nameOf = ({ sender, account }: Message): string =>
    sender.endsWith(')') ? sender.replace(` (${account})`, '') : sender;
  return first.isMail ? nameOf(first) === nameOf(second) : first.sender === second.sender;
}

/** Punctuation goes with the words that it clings to. */
function splitLine(text: string, quoted: Uint8Array): Line[] {
  const bounds: number[] = [];
  writeTerms(text, new Int32Array(quoted.length), 0, bounds);
  const parts: Line[] = [];
  for (let word = 1, firstWord = 0, from = 0; word <= quoted.length; word++) {
    if (word < quoted.length && !quoted[word] === !quoted[firstWord]) continue;
    const gap = text.slice(bounds[2 * word - 1], bounds[2 * word]);
    const space = quoted[firstWord] ? gap.search(/\s/) : gap.lastIndexOf(' ') + 1;
    const to =
      bounds[2 * word - 1] +
      (space < 0 || (word === quoted.length && !quoted[firstWord]) ? gap.length : space);
    parts.push({
      ...lineOf(text.slice(from, to), quoted[firstWord] ? 'quoted' : undefined),
      words: word - firstWord,
    });
    if (word === quoted.length && to < text.length) parts.push(lineOf(text.slice(to)));
    [firstWord, from] = [word, to];
  }
  return parts;
}
