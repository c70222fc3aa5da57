import type { Analysis } from '../analysis.ts';
import { byGroup } from './by-group.ts';
import { byLength } from './by-length.ts';
import { compared } from './compared.ts';
import { learningCurve } from './learning-curve.ts';
import { openSet } from './open-set.ts';
import { randomSplit } from './random-split.ts';
import { reliability } from './reliability.ts';
import { sampleSize } from './sample-size.ts';
import { sweep } from './sweep.ts';

/** In the order in which they are shown. */
export const ANALYSES = {
  byGroup,
  compared,
  sweep,
  randomSplit,
  byLength,
  learningCurve,
  reliability,
  openSet,
  sampleSize,
};

/** Those that the user asks for by name. */
export const EXTRAS = Object.values<Analysis>(ANALYSES).flatMap(({ extra, name }) =>
  extra ? { ...extra, name } : [],
);
