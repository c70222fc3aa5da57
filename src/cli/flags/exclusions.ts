import type { Exclusions } from '../../engine/corpus/screening.ts';
import { EXCLUSION_NAMES } from '../../engine/evaluation/command.ts';

/** Reads the value of --leave-out. */
export function toExclusions(flag: string | undefined): Partial<Exclusions> | undefined {
  if (flag === undefined) return undefined;
  const chosen = flag.split(',');
  const known = [...Object.values(EXCLUSION_NAMES), 'none'];
  const stray = chosen.find((name) => !known.includes(name));
  if (stray !== undefined) throw new Error(`--leave-out takes ${known.join(', ')}, not “${stray}”.`);
  return Object.fromEntries(
    Object.entries(EXCLUSION_NAMES).map(([key, name]) => [key, chosen.includes(name)]),
  );
}
