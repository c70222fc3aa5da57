import { UNSPACED_LETTER } from '../text/character-classes.ts';
import { classOf } from '../text/classify.ts';
import { romanise } from '../text/romanise.ts';
import { formOf } from '../text/tokens.ts';
import type { Words } from './explorer.ts';

/** Words of a text, from `first` to `last`. It begins `lead` UTF-16 units into them, and stops `trail` short. */
export interface Match {
  first: number;
  last: number;
  lead: number;
  trail: number;
}

interface Place {
  word: number;
  letter: number;
}

type Finder = (text: Int32Array) => Match[];

/** A letter, so that the tokeniser keeps it in its word. */
const WILDCARD = 'ǂ';

/** Finds a word or phrase in each of the documents. In a word, `*` stands for any letters. */
export function findMatches(words: Words, documents: readonly number[], query: string): Match[][] {
  const texts = documents.map(words.of);
  const { forms } = words.cleaner.lexicon;
  // A line each, or two full stops with a space between would be read as one ellipsis.
  const typed = query.trim().replace(/\*+/g, WILDCARD).split(/\s+/);
  const tokens = words.tokenise(typed.join('\n'));
  const asked = Array.from(words.cleaner.clean(tokens), (token) => forms.name(formOf(token)));
  if (asked.length === 0) return texts.map(() => []);
  const names = forms.names();

  const letters = asked.join('');
  const isUnspaced = [...letters].some((letter) => classOf(letter.codePointAt(0)!) === UNSPACED_LETTER);
  const matches = texts.map(
    isUnspaced ? letterFinder(names, letters.split(WILDCARD)) : wordFinder(names, asked),
  );
  if (matches.some(({ length }) => length > 0) || !/^[ -~]+$/.test(query)) return matches;

  // In the papers' romanisation case carries meaning, so the query is first taken as it was typed.
  const roman = romanise(forms.lines());
  if (roman === forms.lines()) return matches;
  const exact = texts.map(wordFinder(roman.split('\n'), typed));
  return exact.some(({ length }) => length > 0)
    ? exact
    : texts.map(wordFinder(roman.toLowerCase().split('\n'), asked));
}

function wordFinder(names: string[], asked: string[]): Finder {
  const fitting = asked.map((word) => {
    const pieces = word.split(WILDCARD);
    return Uint8Array.from(names, (name) =>
      Number(pieces.length > 1 ? fitsPieces(name, pieces) : name === word),
    );
  });
  const [opening] = fitting;
  return (text) => {
    const matches: Match[] = [];
    for (let first = 0; first + asked.length <= text.length; first++) {
      if (!opening[text[first]]) continue;
      let matched = 1;
      while (matched < asked.length && fitting[matched][text[first + matched]]) matched++;
      if (matched === asked.length) matches.push({ first, last: first + matched - 1, lead: 0, trail: 0 });
    }
    return matches;
  };
}

/**
 * In a script without spaces the cuts between words are guesses, so letters are found within and across them. A
 * wildcard at an end takes the rest of the word there, and one inside may also pass over one whole word.
 */
function letterFinder(names: string[], pieces: string[]): Finder {
  const [opening, ...others] = pieces.filter(Boolean);
  const canBegin = names.map((name) => name.includes(opening[0]));
  const [takesHead, takesTail] = [pieces[0] === '', pieces.at(-1) === ''];

  /** Where a piece ends, if it begins at this place. */
  function endOf(text: Int32Array, piece: string, { word, letter }: Place): Place | undefined {
    let run = names[text[word]].slice(letter);
    while (run.length < piece.length && word + 1 < text.length) run += names[text[++word]];
    return run.startsWith(piece)
      ? { word, letter: names[text[word]].length - (run.length - piece.length) }
      : undefined;
  }

  function endOfNext(text: Int32Array, piece: string, from: Place): Place | undefined {
    for (let word = from.word; word < Math.min(text.length, from.word + 3); word++)
      for (let letter = word === from.word ? from.letter : 0; letter < names[text[word]].length; letter++) {
        const end = endOf(text, piece, { word, letter });
        if (end) return end;
      }
    return undefined;
  }

  return (text) => {
    const matches: Match[] = [];
    for (let first = 0; first < text.length; first++) {
      if (!canBegin[text[first]]) continue;
      for (let letter = -1; (letter = names[text[first]].indexOf(opening[0], letter + 1)) >= 0;) {
        let end = endOf(text, opening, { word: first, letter });
        for (const piece of others) end &&= endOfNext(text, piece, end);
        if (!end) continue;
        const trail = takesTail ? 0 : names[text[end.word]].length - end.letter;
        matches.push({ first, last: end.word, lead: takesHead ? 0 : letter, trail });
      }
    }
    return matches;
  };
}

/** Whether the word is these pieces in order, with anything between them. */
function fitsPieces(word: string, pieces: string[]): boolean {
  if (!word.startsWith(pieces[0])) return false;
  let from = pieces[0].length;
  for (const piece of pieces.slice(1, -1)) {
    from = word.indexOf(piece, from);
    if (from < 0) return false;
    from += piece.length;
  }
  return word.slice(from).endsWith(pieces.at(-1)!);
}
