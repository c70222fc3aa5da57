import { concatenate } from '../numeric/arrays.ts';
import type { Task } from '../numeric/run.ts';
import { Lexicon } from '../text/lexicon.ts';
import type { Tokens } from '../text/tokens.ts';

/** Tokens of several texts, end to end, over a lexicon of their own. */
export interface TokenisedShard {
  forms: string;
  tokens: Tokens;
  lengths: number[];
}

export const tokeniseTask: Task<{ texts: string[]; asTyped: boolean }, TokenisedShard> = {
  name: 'tokenise',
  run({ texts, asTyped }) {
    const lexicon = new Lexicon('', { asTyped });
    const tokens = lexicon.tokeniseAll(texts);
    return {
      forms: lexicon.forms.lines(),
      tokens: concatenate(tokens),
      lengths: tokens.map(({ length }) => length),
    };
  },
};
