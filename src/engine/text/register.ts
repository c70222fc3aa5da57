import { withRoom } from '../numeric/arrays.ts';
import type { Lexicon } from './lexicon.ts';
import { formOf, type Tokens } from './tokens.ts';

/** How a Bengali text divides between the literary register, sadhu, and the colloquial standard, chalit. */
export interface Register {
  /** Verb forms and pronouns that only one of the two uses. */
  sadhu: number;
  chalit: number;
  /** Sadhu's share of them. A sadhu novel with chalit dialogue lies in between. */
  share: number;
}

export type RegisterName = 'sadhu' | 'mixed' | 'chalit';

const LEAST_MARKERS = 5;
const MOST_IN_CHALIT = 0.2;
const LEAST_IN_SADHU = 0.8;

/** Null if the text has too few markers, as any that is not Bengali has. */
export function registerOf(lexicon: Lexicon, tokens: Tokens): Register | null {
  const markers = withRoom(markersByLexicon.get(lexicon) ?? new Uint8Array(0), lexicon.forms.size);
  markersByLexicon.set(lexicon, markers);
  const counts = new Int32Array(4);
  for (let i = 0; i < tokens.length; i++)
    counts[(markers[formOf(tokens[i])] ||= markerOf(lexicon, tokens[i]))]++;
  const [sadhu, chalit] = [counts[SADHU], counts[CHALIT]];
  return sadhu + chalit < LEAST_MARKERS ? null : { sadhu, chalit, share: sadhu / (sadhu + chalit) };
}

export function nameOfRegister({ share }: Pick<Register, 'share'>): RegisterName {
  if (share < MOST_IN_CHALIT) return 'chalit';
  return share > LEAST_IN_SADHU ? 'sadhu' : 'mixed';
}

const [NEITHER, SADHU, CHALIT] = [1, 2, 3];

/** By form, and 0 until the form is first met. */
const markersByLexicon = new WeakMap<Lexicon, Uint8Array>();

function markerOf(lexicon: Lexicon, token: number): number {
  const letter = lexicon.firstLetter(token);
  if (letter < 0x0985 || letter > 0x09b9) return NEITHER;
  const word = lexicon.forms.name(formOf(token));
  if (SADHU_FORM.test(word)) return SADHU;
  return CHALIT_FORM.test(word) ? CHALIT : NEITHER;
}

const anyOf = (words: string): string => `(?:${words.replaceAll(' ', '|')})`;
/** Any of them may end in an emphatic particle. */
const wordPattern = (...kinds: string[]): RegExp => new RegExp(`(?:${kinds.join('|')})[ইও]?$`.normalize());

/**
 * The continuous and perfect tenses are known by their endings alone. The other endings also close nouns and
 * names (দুনিয়া, উকিল), so they count only on the stems of common verbs.
 */
const STEM = anyOf(
  'কর বল দেখ শুন পড় উঠ বস থাক রাখ পার লাগ চল ফির ভাব জান বুঝ ধর আস আন ফেল তুল হাস ডাক লিখ মার ছাড় খুল কাঁদ',
);
const TENSE = anyOf('তে লে ল লো লেন লাম লুম লেম ব বো বে বেন বার ত তেন তাম তুম');
const PERSON = anyOf('ে েন ি িস ো িল িলো িলে িলেন িলাম িলুম িলেম');
const CASE = anyOf('র কে রা দের তে');

const SADHU_FORM = wordPattern(
  `[িই](?:তে|য়া)ছ${PERSON}?`,
  `^(?:${STEM}ি|${anyOf('হ যা পা খা ল')}ই|${anyOf('কহ রহ চাহ')}ি)(?:${TENSE}|য়া)`,
  `^${anyOf('তাহা তাঁহা যাহা যাঁহা ইহা ইঁহা উহা উঁহা কাহা')}(?:${CASE}|দিগ.+)?`,
  `^${anyOf('গিয়া দিয়া কেহ')}`,
);

/** Forms that both registers use, such as করে, দিল and গেল, are left out. */
const CHALIT_FORM = wordPattern(
  `(?:.{2}ে|.[াি]চ্|^হচ্|^গে|^${STEM})ছ${PERSON}`,
  `^(?:${STEM}|${anyOf('যে পে খে')})${TENSE}`,
  `^(?:${anyOf('তা তাঁ যা যাঁ ও ওঁ এঁ')}${CASE}|এদের)`,
  `^${anyOf('হয়ে গিয়ে দিয়ে নিয়ে থেকে এসে হল হলো হলেন হবে হতে যাবে পাবে এল এলেন কেউ কাউকে')}`,
);
