import { withRoom } from '../numeric/arrays.ts';
import type { Lexicon } from './lexicon.ts';
import { formOf, type Tokens } from './tokens.ts';
import { Vocabulary } from './vocabulary.ts';

/** A coarser reading of a lexicon, such as lower case, in which several forms can be one term. */
export class Terms {
  private termOfForm = new Int32Array(0);
  private formsRead = 0;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly rule: (lines: string) => string,
    private readonly terms = new Vocabulary(),
  ) {}

  get vocabulary(): Vocabulary {
    this.catchUp();
    return this.terms;
  }

  /** Term id by form id. */
  get ofForm(): Int32Array {
    this.catchUp();
    return this.termOfForm;
  }

  /** The term of each word; punctuation and numbers are dropped. */
  words(tokens: Tokens): Int32Array {
    const words = new Int32Array(tokens.length);
    return words.subarray(0, copyWords(tokens, this.lexicon, this.ofForm, words));
  }

  /** The term of every token. */
  all(tokens: Tokens): Int32Array {
    const { ofForm } = this;
    const terms = new Int32Array(tokens.length);
    for (let i = 0; i < tokens.length; i++) terms[i] = ofForm[formOf(tokens[i])];
    return terms;
  }

  private catchUp(): void {
    const { forms } = this.lexicon;
    if (this.formsRead === forms.size) return;
    this.termOfForm = withRoom(this.termOfForm, forms.size);
    this.termOfForm.set(this.terms.addLines(this.rule(forms.lines(this.formsRead))), this.formsRead);
    this.formsRead = forms.size;
  }
}

/** Returns how many. V8 optimises a long loop far better in a function of its own. */
function copyWords(tokens: Tokens, lexicon: Lexicon, termOfForm: Int32Array, words: Int32Array): number {
  let count = 0;
  for (let i = 0; i < tokens.length; i++) {
    words[count] = termOfForm[formOf(tokens[i])];
    count += Number(lexicon.isWord(tokens[i]));
  }
  return count;
}
