import type { GroupView } from '../engine/exploration/views/group.ts';
import { listNames, notice, type Notice } from '../notice.ts';
import type { Table } from './table.ts';

type Group = GroupView['groups'][number];
type Link = GroupView['links'][number];

const FIRMNESS: [least: number, Notice][] = [
  [0.8, notice('Firm')],
  [0.55, notice('Likely')],
  [0, notice('Loose')],
];
const HABITS_LISTED = 5;

export function wordFirmness({ firmness, items }: Group): Notice {
  if (firmness === null) return items.length > 1 ? notice('Copies') : notice('Alone');
  return FIRMNESS.find(([least]) => firmness >= least)![1];
}

export function describeGroups({ groups, items }: GroupView): Notice {
  const alone = groups.filter((group) => group.items.length === 1).length;
  const values = { texts: items.length, count: groups.length, alone };
  if (groups.length === 1) return notice('All {{texts}} texts fall into one group', values);
  return alone > 0
    ? notice('{{texts}} texts fall into {{count}} groups, {{alone}} of them of one text', values)
    : notice('{{texts}} texts fall into {{count}} groups', values);
}

/** A row for each document. */
export function membersTable({ documents, groups }: GroupView): Table<GroupView['documents'][number]> {
  return {
    columns: [
      { label: notice('Text'), value: ({ name }) => name },
      { label: notice('Group'), value: ({ group }) => group },
      { label: notice('How firm'), value: ({ group }) => wordFirmness(groups[group - 1]) },
    ],
    rows: documents,
  };
}

export function groupsTable({ groups, items }: GroupView): Table<Group> {
  return {
    title: notice('Groups'),
    columns: [
      { label: notice('Group'), value: ({ group }) => group },
      { label: notice('Texts'), value: (group) => group.items.length },
      { label: notice('How firm'), value: wordFirmness },
      { label: notice('Mean link'), value: ({ firmness }) => firmness, probability: true },
      { label: notice('Members'), value: (group) => listNames(group.items.map((item) => items[item].name)) },
    ],
    rows: groups,
  };
}

/** The links that say what their two texts share. */
export function linksTable({ links, items }: GroupView): Table<Link> {
  const listed =
    (kind: 'words' | 'habits') =>
    ({ shared }: Link) =>
      shared![kind]
        .slice(0, HABITS_LISTED)
        .map(({ text }) => text)
        .join(' · ');
  return {
    title: notice('Strongest links'),
    note: notice(
      'The probability that one person wrote both, and what both use more than the other texts do. * stands for any but the commonest words, and 0 for a number.',
    ),
    columns: [
      { label: notice('Text'), value: (link) => items[link.items[0]].name },
      { label: notice('Other text'), value: (link) => items[link.items[1]].name },
      { label: notice('One writer'), value: ({ probability }) => probability, probability: true },
      { label: notice('Shared words'), value: listed('words') },
      { label: notice('Shared habits'), value: listed('habits') },
    ],
    rows: links.filter(({ shared }) => shared),
  };
}
