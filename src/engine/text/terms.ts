import { Vocabulary } from '../features/vocabulary.ts';
import { withRoom } from '../numeric/arrays.ts';
import type { Lexicon } from './lexicon.ts';
import { formOf, type Tokens } from './tokens.ts';

/**
 * A coarser reading of a lexicon, such as lower case, in which several forms can be one term.
 * The ids follow from the lexicon alone, so a model can hold them without storing the terms.
 */
export class Terms {
  private readonly terms = new Vocabulary();
  private termOfForm = new Int32Array(0);
  private formsRead = 0;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly rule: (lines: string) => string,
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
    const { ofForm, lexicon } = this;
    const words = new Int32Array(tokens.length);
    let count = 0;
    for (let i = 0; i < tokens.length; i++)
      if (lexicon.isWord(tokens[i])) words[count++] = ofForm[formOf(tokens[i])];
    return words.subarray(0, count);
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
