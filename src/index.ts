/** What `import … from 'lekhok'` gives. docs/library.md shows it in use. */
export type { Document } from './engine/corpus/document.ts';
export { METHODS } from './engine/methods/registry.ts';
export { Attributor } from './engine/model/attributor.ts';
export type { Attribution, Evidence, Model, Verdict } from './engine/model/model.ts';
export { trainModel, type MethodChoice } from './engine/model/train.ts';
export { UserError } from './engine/notice.ts';
export { createRun, type Run } from './engine/parallel/run.ts';
export { decodeModel, encodeModel } from './storage/model-file.ts';
