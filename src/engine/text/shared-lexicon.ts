import { Lexicon } from './lexicon.ts';

/** A lexicon as plain data for a task. */
export interface SentLexicon {
  forms: string;
  asTyped: boolean;
}

/** The last lexicon that this thread sent or received. Task after task uses the same, with all derived from it. */
let last: (SentLexicon & { lexicon: Lexicon }) | undefined;

export function sendLexicon(lexicon: Lexicon): SentLexicon {
  const sent = { forms: lexicon.forms.lines(), asTyped: lexicon.asTyped };
  last = { ...sent, lexicon };
  return sent;
}

export function receiveLexicon({ forms, asTyped }: SentLexicon): Lexicon {
  if (last?.forms !== forms || last.asTyped !== asTyped)
    last = { forms, asTyped, lexicon: new Lexicon(forms, { asTyped }) };
  return last.lexicon;
}
