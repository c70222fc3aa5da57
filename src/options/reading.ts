import { notice } from '../notice.ts';
import { choicesOf, type DeclaredSettings } from './settings.ts';

const RULES = {
  pan: notice('PAN problems'),
  folder: notice('Author/Work.txt'),
  'outer-folder': notice('Author/Work/Chapter.txt'),
  'name-parts': notice('Author_Work.txt'),
  file: notice('Author.txt'),
  none: notice('No authors: texts to attribute'),
};

/** Where a file's path names its author and work. */
export type LabelRule = keyof typeof RULES;

export const LABEL_RULES = Object.keys(RULES) as LabelRule[];

export interface ReadingSettings {
  labels: LabelRule | 'auto';
  encoding: string;
  textColumn: string;
  authorColumn: string;
  workColumn: string;
}

export const READING: DeclaredSettings<ReadingSettings> = {
  labels: {
    kind: 'choice',
    label: notice('Where a path names its author'),
    initial: 'auto',
    choices: choicesOf({ auto: notice('The first rule that fits'), ...RULES }),
  },
  encoding: {
    kind: 'text',
    label: notice('Encoding'),
    help: notice(
      'Such as bijoy, or for some files and folders a.txt=koi8-r,Tagore=bijoy. Detected if not set.',
    ),
    initial: '',
  },
  textColumn: { kind: 'text', label: notice('A table’s column of texts, by name or number'), initial: '' },
  authorColumn: { kind: 'text', label: notice('Its column of authors, or “none”'), initial: '' },
  workColumn: { kind: 'text', label: notice('Its column of works, or “none”'), initial: '' },
};
