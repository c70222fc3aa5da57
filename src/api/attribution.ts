export { Attributor } from '../engine/attribution/attributor.ts';
export { explainRanking, type Explanation } from '../engine/attribution/explanation.ts';
export { attribute, attributeEach, type NamedAttribution } from '../engine/attribution/many-texts.ts';
export type { Attribution, Evidence, Model, Reason, Verdict } from '../engine/attribution/model.ts';
export {
  FEWEST_TIMELINE_WORDS,
  secondHandOf,
  traceTimeline,
  type Timeline,
} from '../engine/attribution/timeline.ts';
export { trainModel, type MethodChoice, type TrainingOptions } from '../engine/attribution/train.ts';
export { fieldsOf, valueOf } from '../engine/corpus/document.ts';
export { poolDocuments } from '../engine/corpus/pooling.ts';
export { DEFAULT_METHOD, METHODS, QUICK_METHOD, findMethod } from '../engine/methods/registry.ts';
export { romanise } from '../engine/text/romanise.ts';
export { decodeModel, encodeModel } from '../io/files/model-file.ts';
export type { AttributionOptions, ManyTextsOptions } from '../options/attribution.ts';
export { nameVerdict, wordReasons } from '../report/verdict.ts';
