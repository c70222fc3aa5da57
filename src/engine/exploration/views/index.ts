import { countTable } from './count-table.ts';
import { heatMap } from './heat-map.ts';
import { map } from './maps.ts';
import { network } from './network.ts';
import { scatter } from './scatter.ts';
import { overview, page, preview, wholeText } from './texts.ts';
import { consensus, dendrogram } from './trees.ts';
import { concordance, keywords } from './words.ts';

/** Everything that can be asked of a corpus. Each takes the corpus and a request, and gives plain data. */
export const VIEWS = {
  concordance,
  consensus,
  countTable,
  dendrogram,
  heatMap,
  keywords,
  map,
  network,
  overview,
  page,
  preview,
  scatter,
  wholeText,
};

export type ViewName = keyof typeof VIEWS;
export type RequestFor<Name extends ViewName> = Parameters<(typeof VIEWS)[Name]>[1];
export type ViewOf<Name extends ViewName> = Awaited<ReturnType<(typeof VIEWS)[Name]>>;
