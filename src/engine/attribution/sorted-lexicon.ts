import type { TrainingSet } from '../corpus/training-set.ts';
import { Tally } from '../features/tally.ts';
import { Lexicon } from '../text/lexicon.ts';
import { renumber } from '../text/tokens.ts';

/**
 * The set over a lexicon of its own forms alone, in code unit order. In order of first appearance, a stored
 * lexicon would spell out how the texts begin. The tokens are renumbered in place.
 */
export function withSortedLexicon(set: TrainingSet): TrainingSet {
  const used = new Tally();
  for (const { tokens } of set.texts) used.addForms(tokens, set.lexicon);
  const names = set.lexicon.forms.names();
  const sorted = names.filter((_, form) => used.counts[form] > 0).sort();
  const lexicon = new Lexicon(`${sorted.join('\n')}\n`);
  const newForms = Int32Array.from(names, (name) => lexicon.forms.find(name));
  for (const { tokens } of set.texts) renumber(tokens, newForms);
  return { ...set, lexicon };
}
