/** The command line and the worker services run every job through this. The package exports a part: see node/index.ts. */
export * from './api/attribution.ts';
export * from './api/corpus.ts';
export * from './api/evaluation.ts';
export * from './api/exploration.ts';
export * from './api/timeline.ts';
export * from './api/verification.ts';
export { createRun, type Pool, type Run } from './engine/numeric/run.ts';
export { UserError, inEnglish, type Notice } from './notice.ts';
