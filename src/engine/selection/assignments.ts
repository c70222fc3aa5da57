import { range, sum } from '../numeric/arrays.ts';

const PASSES = 3;

/**
 * Sorts texts into assignments by their wording, since files are seldom named for them: k-means, in which no writer has
 * two texts in one cluster. If there are no common assignments the clusters are arbitrary, which does no harm.
 * `byWriter` lists rows of `cosines`.
 */
export function findAssignments(cosines: Float32Array[], byWriter: number[][]): number[][] {
  const writers = byWriter.toSorted((a, b) => b.length - a.length);
  const assignments = (writers[0] ?? []).map(() => new Set<number>());
  for (const _ of range(PASSES))
    for (const texts of writers) {
      for (const members of assignments) for (const text of texts) members.delete(text);
      const fits = texts.flatMap((text) =>
        assignments.map((members) => ({
          text,
          members,
          fit: sum(Array.from(members, (other) => cosines[text][other])) / (members.size || 1),
        })),
      );
      const taken = new Set<unknown>();
      for (const { text, members } of fits.sort((a, b) => b.fit - a.fit)) {
        if (taken.has(text) || taken.has(members)) continue;
        members.add(text);
        taken.add(text).add(members);
      }
    }
  return assignments.map((members) => [...members].sort((a, b) => a - b));
}
