import library from '@codesigntheory/bnbijoy2unicode';
import type { Prose, Table } from './source.ts';
import { findColumns } from './tables/columns.ts';

/** Bundlers disagree on whether a CommonJS module's default export is the module or its `default`. */
const toUnicode = (library as unknown as { default?: typeof library }).default ?? library;

/** Converts a text, or a table's column of texts. */
export function fromBijoy(content: Prose | Table): Prose | Table {
  if (content.kind === 'text') return { ...content, text: convert(content.text) };
  const { text } = findColumns(content);
  return {
    ...content,
    rows: content.rows.map((row) => row.map((cell, column) => (column === text ? convert(cell) : cell))),
  };
}

/** Line by line, so that what is Bengali already stays as it is. */
function convert(text: string): string {
  return text.replace(/.+/g, (line) => (/[\u0985-\u09b9]/.test(line) ? line : toUnicode(line)));
}
