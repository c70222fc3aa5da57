/**
 * Fits the numbers of src/engine/likeness/tuning.ts on the fitting half of the corpora, and prints the object to copy
 * back. `npm run refit -- likeness [views] [groups] [claims] [hands]` fits those named.
 */
import { inspect } from 'node:util';
import { LIKENESS } from '../../src/engine/likeness/tuning.ts';
import { corporaOf } from '../piles.ts';
import { fitClaims } from './likeness/claims.ts';
import { fitGroups } from './likeness/groups.ts';
import { fitHands } from './likeness/hands.ts';
import { fitViews } from './likeness/views.ts';

const FITS = { views: fitViews, groups: fitGroups, claims: fitClaims, hands: fitHands };

export async function refitLikeness(names: string[]): Promise<void> {
  const corpora = corporaOf('fitting');
  for (const [name, fit] of Object.entries(FITS))
    if (names.length === 0 || names.includes(name)) await fit(corpora);
  console.log(inspect(LIKENESS, { depth: null }));
}
