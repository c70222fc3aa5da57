import { Lexicon } from './lexicon.ts';

/** The last lexicon that this thread sent or received. Task after task uses the same, with all derived from it. */
let last: { forms: string; lexicon: Lexicon } | undefined;

/** A lexicon as plain data for a task. */
export function sendLexicon(lexicon: Lexicon): string {
  last = { forms: lexicon.forms.lines(), lexicon };
  return last.forms;
}

export function receiveLexicon(forms: string): Lexicon {
  if (last?.forms !== forms) last = { forms, lexicon: new Lexicon(forms) };
  return last.lexicon;
}
