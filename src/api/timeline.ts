export {
  FEWEST_TIMELINE_WORDS,
  secondHandOf,
  timeline,
  type Hand,
  type TimelinePoint,
  type Timeline,
} from '../engine/attribution/timeline/timeline.ts';
export type { Stretch } from '../engine/attribution/timeline/word-index.ts';
export type { TimelineOptions } from '../options/timeline.ts';
