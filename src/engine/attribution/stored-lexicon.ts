import { countForms, type TrainingSet } from '../corpus/training-set.ts';
import type { MethodInfo } from '../methods/method.ts';
import { placesAbove } from '../numeric/select.ts';
import { DigestVocabulary, digestAll, type Digests } from '../text/digests.ts';
import { knownWordCutter } from '../text/known-words.ts';
import { Lexicon, NUMBER, lowerCase } from '../text/lexicon.ts';
import { romanise } from '../text/romanise.ts';
import { scriptOf } from '../text/script.ts';
import { sipHash } from '../text/sip-hash.ts';
import type { Terms } from '../text/terms.ts';
import { renumber } from '../text/tokens.ts';
import type { Cutter } from '../text/unspaced.ts';

/** What the ids in a model's parameters stand for. It spells out no word. */
export interface StoredLexicon {
  /** That of most of the words. */
  script: string | null;
  lowerCase: Digests;
  romanised: Digests | null;
  asTyped: boolean;
  /** As its method's, but never in a model of format version 1. */
  cutsKnownWords: boolean;
}

/**
 * The set over a lexicon of its own forms alone, the most used first. Ties are in order of hash: an order of
 * appearance or of spelling would hint at what the ids stand for. The tokens are renumbered in place.
 */
export function withSortedLexicon(set: TrainingSet): TrainingSet {
  const counts = countForms(set);
  const used = placesAbove(counts, 0);
  const names = set.lexicon.forms.names();
  const digest = new Int32Array(2);
  const hashes = new Int32Array(names.length);
  for (const form of used) hashes[form] = sipHash(names[form], [used.length, 0], digest)[0];
  const sorted = Array.from(used).sort(
    (a, b) => counts[b] - counts[a] || hashes[a] - hashes[b] || (names[a] < names[b] ? -1 : 1),
  );
  const newForms = new Int32Array(names.length);
  sorted.forEach((form, rank) => (newForms[form] = rank));
  for (const { tokens } of set.texts) renumber(tokens, newForms);
  return {
    ...set,
    lexicon: new Lexicon(sorted.map((form) => `${names[form]}\n`).join(''), { asTyped: set.lexicon.asTyped }),
  };
}

/** After training on `set`. Numbers are kept only for a method that `readsEveryToken`. */
export function storeLexicon(
  set: TrainingSet,
  { readsEveryToken, cutsKnownWords = false }: MethodInfo,
): StoredLexicon {
  const { lexicon } = set;
  const uses = readsEveryToken ? countForms(set) : null;
  const store = (terms: Terms): Digests => digestTerms(lexicon, terms, (form) => (uses?.[form] ?? 0) > 0);
  return {
    script: scriptOfForms(lexicon),
    lowerCase: store(lexicon.lowerCase),
    romanised: lexicon.hasTerms(romanise) ? store(lexicon.terms(romanise)) : null,
    asTyped: lexicon.asTyped,
    cutsKnownWords,
  };
}

/** A lexicon without forms, in which a term that the model knows gets the id that it had in training. */
export function openLexicon(stored: StoredLexicon): Lexicon {
  const lexicon = new Lexicon('', {
    asTyped: stored.asTyped,
    cut: stored.cutsKnownWords ? cutterOf(stored.lowerCase) : undefined,
  });
  lexicon.seedTerms(lowerCase, stored.lowerCase);
  if (stored.romanised) lexicon.seedTerms(romanise, stored.romanised);
  return lexicon;
}

/** A term's id is its rank, as the lexicon was sorted. Most models never meet a script without spaces. */
function cutterOf(terms: Digests): Cutter {
  let known: DigestVocabulary | undefined;
  return knownWordCutter((word) => (known ??= new DigestVocabulary(terms)).find(word), terms.keys.length / 2);
}

/** A number is soon guessed from its digest, so one that nothing weighs gives its place to what is no token. */
export function digestTerms(
  lexicon: Lexicon,
  { vocabulary, ofForm }: Terms,
  isWeighed: (form: number) => boolean,
): Digests {
  const names = vocabulary.names();
  for (let form = 0; form < lexicon.forms.size; form++)
    if (lexicon.kinds[form] === NUMBER && !isWeighed(form)) names[ofForm[form]] = ` ${form}`;
  return digestAll(names);
}

export function scriptOfForms(lexicon: Lexicon): string | null {
  return scriptOf(
    lexicon,
    new Int32Array(lexicon.forms.size).map((_, form) => form << 2),
  );
}
