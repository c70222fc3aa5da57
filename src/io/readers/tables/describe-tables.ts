import type { LabelledCorpus } from '../label-sources.ts';
import type { TableShape } from '../source.ts';
import { fieldColumns } from './columns.ts';

/** Which column of a table became what, by heading. */
export interface TableReading extends TableShape {
  file: string;
  /** Whether `text` names files, of which the table is the metadata. */
  listsFiles: boolean;
  text: string;
  author: string | null;
  work: string | null;
  fields: string[];
}

export function describeTables({ sources, columns, setAside }: LabelledCorpus): TableReading[] {
  return [...columns].flatMap(([index, roles]) => {
    const table = sources[index];
    if (table.kind !== 'table' || table.about) return [];
    const { path, header, headerRow, delimiter } = table;
    return {
      file: path,
      listsFiles: setAside.has(index),
      headerRow,
      delimiter,
      text: header[roles.text],
      author: roles.author === null ? null : header[roles.author],
      work: roles.work === null ? null : header[roles.work],
      fields: fieldColumns(table, roles).map((column) => header[column]),
    };
  });
}
