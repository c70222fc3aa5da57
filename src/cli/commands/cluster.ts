import { cluster } from '../../index.ts';
import { CLUSTER } from '../../options/exploration.ts';
import { treeColumns } from '../../report/tree-table.ts';
import { printLine } from '../terminal.ts';
import { printItems, viewCommand } from '../view-command.ts';

export default viewCommand({
  name: 'cluster',
  about: 'join texts into a dendrogram or a consensus tree',
  settings: CLUSTER,
  view: cluster,
  json: ({ newick, unresolved, sizes }) => ({ newick, unresolved, sizes }),
  print: ({ items, tree, order }, format) => printItems(items, treeColumns(tree), format, order),
  formats: { newick: ({ newick }) => printLine(newick.trimEnd()) },
});
