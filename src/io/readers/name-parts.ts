import { authorKey, marksNoAuthor } from '../../engine/corpus/author-names.ts';
import { sum } from '../../engine/numeric/arrays.ts';
import { NUMBERED_PERSON } from '../../options/reading.ts';

export const NAME_RULES = ['name-parts', 'name-two-words', 'name-last'] as const;
export type NameRule = (typeof NAME_RULES)[number];
export type NameParts = [author: string, work: string];

/** The strongest that a name has parts its author from its title. */
const SEPARATORS = [/[ _][-–—][ _]/, /_{2,}/, /_/];
/** These stand within names and titles too, so they part them only where authors then recur. */
const WEAK_SEPARATORS = ['.', '-'];
/** `Hale1`, `Hale 2` and `Hale (1901) River`. */
const BEFORE_NUMBER = /^([^\p{Nd}(]+?) ?(\(?\p{Nd}.*)$/u;
export const ARTICLE = /^(?:the|an?|l[ae]s?|el|der|die|das)$/;

/** Each file's name, without its extension, cut in two. Null where the rule does not fit it. */
export function splitNames(stems: readonly string[], rule: NameRule): (NameParts | null)[] {
  const [usual, ...others] = [undefined, ...WEAK_SEPARATORS].map((separator) =>
    cutAll(
      stems.map((stem) => partsOf(stem, separator)),
      rule,
    ),
  );
  const fitOf = (names: (NameParts | null)[]): NameFit | undefined =>
    tally(names.filter((_, i) => !marksNoAuthor(stems[i])));
  const fit = fitOf(usual);
  const isBetter = (names: (NameParts | null)[], i: number): boolean => {
    const own = fitOf(names);
    if (!own?.recur || !own.areNames || names.some((name) => name && name[0].length < 3)) return false;
    if (fit && own.strays > fit.strays) return false;
    // `cicero.pro_archia` is cut at its first mark, but `Jean-Paul_Titan` is not.
    if (WEAK_SEPARATORS[i] === '.') return !fit || (own.authors < fit.authors && !fit.allRecur);
    return !fit?.areNames && own.authors > 1 && (own.manyRecur || /^\d/.test(stems[0]));
  };
  const numbered = stems.map((stem) => (BEFORE_NUMBER.exec(stem)?.slice(1) as NameParts | undefined) ?? null);
  const isNumbered = !fit && rule === 'name-parts' && !stems.some((stem) => NUMBERED_PERSON.test(stem));
  return [...others, ...(isNumbered ? [numbered] : [])].find(isBetter) ?? usual;
}

function cutAll(all: { parts: string[]; separator: string }[], rule: NameRule): (NameParts | null)[] {
  const skipped = rule === 'name-parts' && beginWithIds(all) ? 1 : 0;
  return all.map(({ parts, separator }) => {
    const cut = rule === 'name-last' ? parts.length - 1 : rule === 'name-two-words' ? 2 : skipped + 1;
    if (cut < 1 || cut >= parts.length + skipped) return null;
    const join = (some: string[]): string => some.join(separator).trim();
    return rule === 'name-last'
      ? [join(parts.slice(cut)), join(parts.slice(0, cut))]
      : [join(parts.slice(skipped, cut)), join([...parts.slice(0, skipped), ...parts.slice(cut)])];
  });
}

/**
 * The cut that makes sense of the names: it gives several authors, who recur. Undefined if the names have no
 * parts. `isWeak` says that no cut does, so that the names may be mere titles.
 */
export function chooseNameRule(
  all: readonly string[],
): { rule: NameRule; alternative?: NameRule; isWeak: boolean } | undefined {
  const stems = all.filter((stem) => !marksNoAuthor(stem));
  const [first, twoWords, last] = NAME_RULES.map((rule) => tally(splitNames(stems, rule)));
  if (!first) return undefined;
  const isSound = (cut: NameFit | undefined): boolean =>
    !!cut && cut.authors > 1 && cut.recur && cut.areNames && cut.strays <= first.strays;
  const partsMore =
    isSound(twoWords) && twoWords!.allRecur && twoWords!.areTitled && twoWords!.authors > first.authors;
  if (partsMore && first.authors === 1)
    return { rule: 'name-two-words', alternative: 'name-parts', isWeak: false };
  if (partsMore) return { rule: 'name-parts', alternative: 'name-two-words', isWeak: false };
  if (!first.recur && isSound(last) && last!.allRecur)
    return { rule: 'name-last', alternative: 'name-parts', isWeak: false };
  if (!first.recur && isSound(last)) return { rule: 'name-parts', alternative: 'name-last', isWeak: true };
  // `ENG01_Hale`, `ENG02_Roe`: one text each, so that nothing recurs.
  if (!first.recur && !first.areNames && last?.areNames)
    return { rule: 'name-parts', alternative: 'name-last', isWeak: true };
  return { rule: 'name-parts', isWeak: !first.recur || (first.authors === 1 && !first.areTitled) };
}

interface NameFit {
  authors: number;
  /** Whether any author, and whether every one, has several files. */
  recur: boolean;
  allRecur: boolean;
  /** Whether several do, with half of the files. */
  manyRecur: boolean;
  areNames: boolean;
  /** Whether the rest of every name is more than a number. */
  areTitled: boolean;
  /** How many names it does not cut. */
  strays: number;
}

/** `letter` beside `Hale_River`, `Hale_Salt`, `Roe_Moor`… is the text in question, if the rest leave no doubt. */
function tally(all: (NameParts | null)[]): NameFit | undefined {
  const names = all.filter((name) => name !== null);
  const strays = all.length - names.length;
  if (names.length <= strays) return undefined;
  const files = new Map<string, number>();
  for (const [author] of names)
    if (!marksNoAuthor(author)) files.set(authorKey(author), (files.get(authorKey(author)) ?? 0) + 1);
  const recurring = [...files].filter(([author, count]) => count > 1 && !ARTICLE.test(author));
  const fit = {
    strays,
    authors: files.size,
    recur: recurring.length > 0,
    allRecur: recurring.length === files.size,
    manyRecur: recurring.length > 1 && 2 * sum(recurring.map(([, count]) => count)) >= names.length,
    areNames: [...files.keys()].every((author) => !/\p{Nd}/u.test(author) && author.length > 1),
    areTitled: names.every(([, work]) => /\p{L}/u.test(work)),
  };
  return strays === 0 || (fit.manyRecur && fit.areNames) ? fit : undefined;
}

function partsOf(stem: string, given?: string): { parts: string[]; separator: string } {
  const separator = given ?? SEPARATORS.map((pattern) => pattern.exec(stem.slice(1, -1))?.[0]).find(Boolean);
  return { parts: separator ? stem.split(separator).filter(Boolean) : [stem], separator: separator ?? '' };
}

/** `1898-Hale` and `ENG041_Hale_River`: a date or a serial number, and then authors who recur. */
function beginWithIds(all: { parts: string[] }[]): boolean {
  const names = all.filter(({ parts }) => parts.length > 1);
  const fits = ([id, author, title]: string[]): boolean =>
    (title ? /\p{Nd}/u : /^\p{Nd}[\p{Nd}.-]*$/u).test(id) && /^\P{Nd}+$/u.test(author ?? '');
  if (!names.every(({ parts }) => fits(parts))) return false;
  const [ids, authors] = [0, 1].map((i) => new Set(names.map(({ parts }) => parts[i])));
  const areIds = ids.size === names.length || [...ids].every((id) => /^(?:1\d|20)\d\d$/.test(id));
  return areIds && authors.size > 1 && authors.size < names.length;
}
