import { wordsOfName } from '../../../engine/corpus/author-names.ts';
import type { Cutting, Message, SourceTable } from '../source.ts';
import { Shelf, letterOf, orderOfWriting, piecesIn, type Letter } from './letter.ts';
import { textOf, toMarked } from './marks.ts';
import { cutAttributions, cutChatQuotes, cutMailQuotes } from './quote-marks.ts';
import { Repeats } from './repeats.ts';
import { nameSenders } from './senders.ts';
import { Signatures } from './signatures.ts';

/** A table with its `messages`, and with `cutting` still at nothing. */
export type UncutTable = SourceTable & { messages: Message[]; cutting: Cutting };

/** Finishes the tables of messages. They are judged together, since a reply and what it quotes may lie in two files. */
export function keepOwnWords(tables: UncutTable[]): void {
  const [messages, homes, rows]: [Message[], UncutTable[], number[]] = [[], [], []];
  let characters = 0;
  for (const table of tables)
    table.messages.forEach((message, row) => {
      messages.push(message);
      homes.push(table);
      rows.push(row);
      characters += message.text.length;
    });
  nameSenders(messages);
  const repeats = new Repeats(characters);
  const signatures = new Signatures();
  const senders = new Set(messages.filter(({ isMail }) => isMail).map(({ sender }) => sender));
  const names = new Set([...senders].flatMap(wordsOfName).filter(({ length }) => length > 2));
  const [mails, shelf] = [[] as number[], new Shelf()];
  for (const i of orderOfWriting(messages)) {
    const letter = letterOf(messages[i], homes[i].rows[rows[i]][homes[i].cutting.column] ?? '');
    if (messages[i].isMail) cutMailQuotes(letter);
    else cutChatQuotes(letter.lines);
    repeats.cut(letter);
    if (messages[i].isMail) {
      cutAttributions(letter.lines, names);
      signatures.count(letter);
      mails.push(i);
      shelf.put(letter);
    } else finish(letter, homes[i], rows[i]);
  }
  let place = 0;
  for (const letter of shelf.letters((at) => messages[mails[at]])) {
    const i = mails[place++];
    signatures.cut(letter);
    finish(letter, homes[i], rows[i]);
  }
}

function finish(letter: Letter, table: UncutTable, row: number): void {
  const { message, lines, text } = letter;
  const [cells, { cutting }] = [table.rows[row], table];
  if (message.account) cells[Math.max(table.header.indexOf('sender'), 0)] = message.sender;
  let isCut = false;
  for (const { words, cut, bare } of lines) {
    cutting.words += words;
    if (cut) cutting.cutWords += words;
    isCut ||= cut !== undefined && bare !== '';
  }
  if (isCut) {
    const pieces = piecesIn(letter);
    (table.marked ??= table.rows.map(() => ''))[row] = toMarked(pieces);
    cells[cutting.column] = textOf(pieces, false);
  } else if (table.isMessages) cells[cutting.column] = text.trim();
}
