// Every view of a corpus. A line here makes it a job of the library, which the page can ask for by its name.
export { cluster, type TreeView } from './cluster.ts';
export { concordance, type ConcordanceView } from './concordance.ts';
export { countTable, type CountTableView } from './count-table.ts';
export { distances, type DistancesView } from './distances.ts';
export { featureTable, type FeatureTableView } from './feature-table.ts';
export { group, type GroupView } from './group.ts';
export { heatMap, type HeatMapView } from './heat-map.ts';
export { keywords, type KeywordsView } from './keywords.ts';
export { network, type NetworkView } from './network.ts';
export { project, type MapView } from './project.ts';
export { scatter, type ScatterView } from './scatter.ts';
export { textMeasures, type TextMeasuresView } from './text-measures.ts';
