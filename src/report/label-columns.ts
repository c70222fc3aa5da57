import type { NamedAttribution } from '../engine/attribution/many-texts.ts';
import { notice } from '../notice.ts';
import type { Column } from './table.ts';

type Labelled = Pick<NamedAttribution, 'name' | 'label' | 'work' | 'fields'>;

/** What the texts' files and rows say of them beyond their names, such as a title and a roll number. */
export function labelColumns(rows: readonly Labelled[]): Column<Labelled>[] {
  const names = new Set(rows.flatMap(({ fields = {} }) => Object.keys(fields)));
  return [
    ...(rows.some(({ name, label }) => label !== null && !name.endsWith(`: ${label}`))
      ? [{ label: notice('Label in the file'), value: ({ label }: Labelled) => label }]
      : []),
    ...(rows.some(({ name, work }) => !name.includes(work))
      ? [{ label: notice('Work'), value: ({ work }: Labelled) => work }]
      : []),
    ...Array.from(names, (name) => ({
      label: name,
      value: ({ fields = {} }: Labelled) => (Object.hasOwn(fields, name) ? fields[name] : null),
    })),
  ];
}
