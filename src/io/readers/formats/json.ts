import { LIMITS } from '../../../engine/corpus/limits.ts';
import { UserError, notice } from '../../../notice.ts';
import type { OpenFile, Reader, SourceTable } from '../source.ts';
import { namesAuthorAndText, tableOfGrid } from '../tables/grid.ts';
import { columnNamed, type ColumnRole } from '../tables/headings.ts';

type Json = string | number | boolean | null | Json[] | JsonObject;
type JsonObject = { [key: string]: Json };

/** Records whose keys all differ are no table, and would make a vast one. */
const MOST_COLUMNS = 200;
/** Facebook writes each byte of UTF-8 as a character. */
const BYTES_AS_CHARACTERS = /\\u00(?:c[2-9a-f]|[de][\da-f]|f0)\\u00[89ab]/;

/** JSON and JSON Lines, whichever the extension says: pandas writes both as `.json`. */
export const read: Reader = async (file) => {
  const text = await file.utf8();
  try {
    const json: Json = JSON.parse(text);
    const mayBeChat = isObject(json)
      ? (json.messages ?? json.chats ?? json.left_chats)
      : /"ts"/.test(text.slice(0, 9999));
    return (mayBeChat && (await import('./json-chats.ts')).readJsonChat(json, file)) || tableIn(json, text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return tableIn(parseLines(text, file, error.message), text);
  }
};

function tableIn(json: Json, text: string): SourceTable {
  if (BYTES_AS_CHARACTERS.test(text) && /"(?:creation_)?timestamp(?:_ms)?":/.test(text))
    throw new UserError(
      'This export of {{program}} cannot be read. Save its messages as a table of authors and texts.',
      {
        program: 'Facebook',
      },
    );
  if (isDeeperThan(json, LIMITS.markupNesting))
    throw new UserError(
      'Its JSON is nested deeper than the limit of {{limit}} levels. Save it as a flat list of records.',
      {
        limit: LIMITS.markupNesting,
      },
    );
  return tableOf(json);
}

function isDeeperThan(json: Json, levels: number): boolean {
  if (typeof json !== 'object' || json === null) return false;
  return levels === 0 || Object.values(json).some((value) => isDeeperThan(value, levels - 1));
}

function parse(line: string): Json | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** `cause` is why the text is not one JSON value. */
function parseLines(text: string, file: OpenFile, cause: string): Json[] {
  const records: Json[] = [];
  const broken: number[] = [];
  text.split(text.includes('\n') ? '\n' : '\r').forEach((line, i) => {
    if (!/\S/.test(line)) return;
    // The lines of a damaged, indented file are no records, even where they parse.
    const record = /^\s*[{["]/.test(line) ? parse(line.trim()) : undefined;
    if (record === undefined) broken.push(i + 1);
    else records.push(record);
  });
  if (broken.length > records.length || records.length === 0)
    throw new UserError('It is not valid JSON or JSON Lines: {{cause}}', { cause });
  if (broken.length > 0)
    file.warn(
      notice('Lines that are not valid JSON were left out: {{count}}, from line {{line}}.', {
        count: broken.length,
        line: broken[0],
      }),
    );
  return records;
}

/** Every orient of pandas' `to_json`, a list under some key, one record, and texts keyed by their author. */
function tableOf(json: Json): SourceTable {
  if (Array.isArray(json))
    return json.some(isObject) ? tableOfRecords(json.filter(isObject)) : tableOfList(json);
  if (!isObject(json)) throw new UserError('It holds no list of texts.');
  const keys = Object.keys(json);
  const values = Object.values(json);
  if (Array.isArray(json.columns) && Array.isArray(json.data))
    return tableOfList([json.columns, ...json.data]);

  const lists = values.filter((value) => Array.isArray(value) && value.some(isObject));
  if (lists.length === 1 && !namesAuthorAndText(keys)) return tableOf(lists[0]);
  const textKey = columnNamed(keys, 'text');
  const authorKey = columnNamed(keys, 'author');
  if (isRecord(json)) return tableOfRecords([json]);
  if ((textKey ?? authorKey) !== null) return tableOfColumns(keys, values);
  if (values.every(isObject) && values.some((value) => columnNamed(Object.keys(value), 'text') !== null))
    return tableOfRecords(values.map((record, i) => ({ key: keys[i], ...record })));
  // Records that name their own authors are grouped by something else: `train` and `test`, or chats.
  const groups = keys.map((key, i) =>
    [values[i]]
      .flat()
      .filter(isObject)
      .map((record) => ({ key, ...record })),
  );
  const isSigned = (record: JsonObject): boolean => namesAuthorAndText(Object.keys(record));
  if (lists.length > 1 && groups.some((records) => records.some(isSigned)))
    return tableOfRecords(groups.flat());
  return tableOfRecords(keys.flatMap((author, i) => recordsOfAuthor(author, values[i])));
}

/** One record has a single value under a heading that we know, or holds nothing but values, not all of them texts. */
function isRecord(json: JsonObject): boolean {
  const [keys, values] = [Object.keys(json), Object.values(json)];
  const isSingle = (role: ColumnRole): boolean => typeof values[columnNamed(keys, role) ?? -1] === 'string';
  const isFlat = values.every((value) => value === null || typeof value !== 'object');
  return (
    Array.isArray(json.pair) ||
    isSingle('text') ||
    isSingle('author') ||
    (isSingle('work') && isFlat) ||
    (isFlat && values.some((value) => typeof value !== 'string'))
  );
}

function recordsOfAuthor(author: string, texts: Json): JsonObject[] {
  if (isObject(texts)) return Object.entries(texts).map(([work, text]) => ({ author, work, text }));
  return [texts].flat().map((text): JsonObject => (isObject(text) ? { author, ...text } : { author, text }));
}

/** PAN's verification problems since 2020. Each of a `pair` becomes a row, with its half of every other pair. */
function sidesOf(record: JsonObject): JsonObject[] {
  if (!Array.isArray(record.pair) || record.pair.length !== 2) return [record];
  const { pair, id = '', ...others } = record;
  return pair.map((text, side) => {
    const own = Object.entries(others).map(([key, value]) => [
      key,
      Array.isArray(value) ? value[side] : value,
    ]);
    return { pair: id, text, ...Object.fromEntries(own) };
  });
}

/** `{"meta": {"genre": "verse"}}` gives the column `meta.genre`. */
function flatten(record: JsonObject): JsonObject {
  const isGroup = ([key, value]: [string, Json]): boolean =>
    isObject(value) && typeof value.name !== 'string' && columnNamed([key], 'text') === null;
  if (!Object.values(record).some(isObject)) return record;
  return Object.fromEntries(
    Object.entries(record).flatMap(([key, value]) =>
      isGroup([key, value])
        ? Object.entries(value!).map(([name, inner]) => [`${key}.${name}`, inner])
        : [[key, value]],
    ),
  );
}

function tableOfRecords(nested: JsonObject[]): SourceTable {
  const records = nested.flatMap(sidesOf).map(flatten);
  const keys = new Set<string>();
  for (const record of records) for (const key in record) keys.add(key);
  if (keys.size === 0 || keys.size > MOST_COLUMNS) throw new UserError('It holds no list of texts.');
  const header = [...keys];
  const rows = records.map((record) =>
    header.map((key) => (Object.hasOwn(record, key) ? cellOf(record[key]) : '')),
  );
  return { kind: 'table', header, rows };
}

function tableOfColumns(header: string[], values: Json[]): SourceTable {
  const columns = values.map((value) => (typeof value === 'object' && value ? (value as JsonObject) : {}));
  const indexes = new Set(columns.flatMap(Object.keys));
  return {
    kind: 'table',
    header,
    rows: Array.from(indexes, (index) => columns.map((column) => cellOf(column[index]))),
  };
}

function tableOfList(items: Json[]): SourceTable {
  if (items.some(Array.isArray)) return tableOfGrid(items.map((item) => [item].flat().map(cellOf)));
  return tableOfRecords(items.map((text) => ({ text })));
}

/** Lists and numbered keys hold a text in parts. Of an object with a text or a name, only that counts. */
function cellOf(value: Json | undefined): string {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return value.map(cellOf).filter(Boolean).join('\n');
  if (!isObject(value)) return String(value ?? '');
  const parts = Object.values(value);
  const text = columnNamed(Object.keys(value), 'text');
  return cellOf(text === null ? (value.name ?? parts) : parts[text]);
}

function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
