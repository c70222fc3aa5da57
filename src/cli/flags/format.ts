import { Option } from 'commander';
import { TABLE_FORMATS } from '../../report/table.ts';
import type { Format } from '../terminal.ts';

export interface FormatFlags {
  /** For `printTable` and `printTables`. */
  format?: Format;
}

export function formatOption(): Option {
  return new Option('--format <format>', 'of the tables (default: text)')
    .choices(['text', ...TABLE_FORMATS])
    .conflicts('json');
}
