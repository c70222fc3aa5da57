import type { Method } from '../method.ts';
import { fusion } from './fusion.ts';
import { naiveBayes } from './naive-bayes.ts';

/** The methods of the publications. */
export const PUBLISHED_METHODS: Method[] = [fusion, naiveBayes];
