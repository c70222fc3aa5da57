import { tokeniseTexts } from '../engine/corpus/tokenise.ts';
import { typingOf, type Typing } from '../engine/corpus/typing-habits.ts';
import { concatenate } from '../engine/numeric/arrays.ts';
import type { Run } from '../engine/numeric/run.ts';
import { Lexicon } from '../engine/text/lexicon.ts';
import { renumber, type Tokens } from '../engine/text/tokens.ts';
import type { Place } from '../io/files/catalogue.ts';

export interface ReadText {
  tokens: Tokens;
  typing: Typing;
}

/** A cache as plain data, with its tokens end to end. */
export interface SentTokens {
  asTyped: boolean;
  forms: string;
  texts: { key: string; length: number; typing: Typing }[];
  tokens: Tokens;
}

/** The tokens of stored texts. A block never changes, so what one worker has read holds for every other. */
export class TokenCache {
  readonly lexicon: Lexicon;
  private readonly texts = new Map<string, ReadText>();

  /** It takes over the arrays that were sent. */
  constructor(asTyped: boolean, sent: SentTokens[] = []) {
    this.lexicon = new Lexicon('', { asTyped });
    for (const { forms, texts, tokens } of sent.filter((own) => own.asTyped === asTyped)) {
      renumber(tokens, this.lexicon.addForms(forms));
      let end = 0;
      for (const { key, length, typing } of texts)
        this.texts.set(key, { tokens: tokens.subarray(end, (end += length)), typing });
    }
  }

  get(place: Place): ReadText | undefined {
    return this.texts.get(keyOf(place));
  }

  async read(places: Place[], texts: string[], run: Run): Promise<void> {
    const tokens = await tokeniseTexts(this.lexicon, texts, run);
    places.forEach((place, i) =>
      this.texts.set(keyOf(place), { tokens: tokens[i], typing: typingOf(texts[i]) }),
    );
  }

  send(): SentTokens {
    return {
      asTyped: this.lexicon.asTyped,
      forms: this.lexicon.forms.lines(),
      texts: Array.from(this.texts, ([key, { tokens, typing }]) => ({ key, length: tokens.length, typing })),
      tokens: concatenate(Array.from(this.texts.values(), ({ tokens }) => tokens)),
    };
  }
}

function keyOf({ block, index }: Place): string {
  return `${block} ${index}`;
}
