export {
  FEWEST_TIMELINE_WORDS,
  otherHandsOf,
  secondHandOf,
  timeline,
  type Hand,
  type OtherHand,
  type TimelinePoint,
  type Timeline,
} from '../engine/attribution/timeline/timeline.ts';
export type { Stretch } from '../engine/attribution/timeline/word-index.ts';
export type { TimelineOptions } from '../options/timeline.ts';
