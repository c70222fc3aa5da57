export { Attributor } from '../engine/attribution/attributor.ts';
export type { Attribution, Evidence, Model, Verdict } from '../engine/attribution/model.ts';
export { trainModel, type MethodChoice, type TrainingOptions } from '../engine/attribution/train.ts';
export { DEFAULT_METHOD, METHODS, findMethod } from '../engine/methods/registry.ts';
export { decodeModel, encodeModel } from '../io/files/model-file.ts';
