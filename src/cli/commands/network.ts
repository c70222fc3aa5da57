import { network } from '../../index.ts';
import { NETWORK } from '../../options/exploration.ts';
import { edgeTable } from '../../report/edge-table.ts';
import { printTable } from '../terminal.ts';
import { viewCommand } from '../view-command.ts';

export default viewCommand({
  name: 'network',
  about: 'join each text to its nearest, as an edge list for Gephi',
  settings: NETWORK,
  view: network,
  json: ({ ids, neighbours, edges }) => ({ names: ids, neighbours, edges }),
  print: (result, format) => printTable(edgeTable(result), format),
});
