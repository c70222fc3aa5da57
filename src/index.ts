/** What `import … from 'lekhok'` gives. docs/library.md shows it in use. */
export type { Document } from './engine/corpus/document.ts';
export { METHODS } from './engine/methods/registry.ts';
export { Attributor } from './engine/attribution/attributor.ts';
export type { Attribution, Evidence, Model, Verdict } from './engine/attribution/model.ts';
export { trainModel, type MethodChoice } from './engine/attribution/train.ts';
export { UserError } from './notice.ts';
export { createRun, type Run } from './engine/numeric/run.ts';
export { decodeModel, encodeModel } from './io/files/model-file.ts';
