import { notice } from '../notice.ts';

/** Said whenever a model is handed out. docs/formats.md gives the details. */
export const MODEL_REVEALS = notice(
  'A model holds no text and no list of words. It still shows the authors’ names, and runs of a few letters that three or more texts share, which can be joined into words. Whoever has it can test whether an author used a word or a phrase that they guess.',
);

export const OLD_MODEL_REVEALS = notice(
  'An earlier version of Lekhok trained this model, so its file can give away the words and numbers of the texts. Train it again before you share it.',
);
