export { Attributor } from '../engine/attribution/attributor.ts';
export type { Attribution, Evidence, Model, Reason, Verdict } from '../engine/attribution/model.ts';
export {
  FEWEST_TIMELINE_WORDS,
  secondHandOf,
  traceTimeline,
  type Timeline,
} from '../engine/attribution/timeline.ts';
export { trainModel, type MethodChoice, type TrainingOptions } from '../engine/attribution/train.ts';
export { DEFAULT_METHOD, METHODS, QUICK_METHOD, findMethod } from '../engine/methods/registry.ts';
export { romanise } from '../engine/text/romanise.ts';
export { decodeModel, encodeModel } from '../io/files/model-file.ts';
