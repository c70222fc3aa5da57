import { notice } from '../notice.ts';
import { choicesOf, type DeclaredSettings } from './settings.ts';

const RULES = {
  pan: notice('PAN problems'),
  folder: notice('Author/Work.txt'),
  'outer-folder': notice('Author/Work/Chapter.txt'),
  'name-parts': notice('Author_Work.txt'),
  'name-two-words': notice('First_Last_Work.txt'),
  'name-last': notice('Work_Author.txt'),
  metadata: notice('The files’ own headers, or a table beside them'),
  file: notice('Author.txt'),
  none: notice('No authors: texts to attribute'),
};

/** Where a file's path names its author and work. */
export type LabelRule = keyof typeof RULES;

export const LABEL_RULES = Object.keys(RULES) as LabelRule[];

export const DELIMITERS = { comma: ',', semicolon: ';', tab: '\t', bar: '|' };

const DRAMA = {
  speech: notice('Its speech'),
  all: notice('Its speech, speakers and stage directions'),
  'by-scene': notice('A document for each scene'),
  'by-speaker': notice('A document for each speaker'),
  'by-speech': notice('A document for each speech'),
};

/** What a TEI play gives. */
export type Drama = keyof typeof DRAMA;

export const DRAMA_READINGS = Object.keys(DRAMA) as Drama[];
export const DRAMA_CHOICES = choicesOf(DRAMA);

export interface ReadingSettings {
  labels: LabelRule | 'auto';
  encoding: string;
  textColumn: string;
  authorColumn: string;
  workColumn: string;
  headerRow: number | 'auto' | 'none';
  delimiter: keyof typeof DELIMITERS | 'auto';
  drama: Drama;
  uncut: string;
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
  headerRow: {
    kind: 'integer',
    label: notice('Header row'),
    initial: 'auto',
    min: 1,
    max: 1000,
    named: choicesOf({ auto: notice('Detected'), none: notice('No header') }),
  },
  delimiter: {
    kind: 'choice',
    label: notice('Delimiter'),
    initial: 'auto',
    choices: choicesOf({
      auto: notice('Detected'),
      comma: notice('Comma'),
      semicolon: notice('Semicolon'),
      tab: notice('Tab'),
      bar: notice('Vertical bar'),
    }),
  },
  drama: {
    kind: 'choice',
    label: notice('What a TEI play gives'),
    initial: 'speech',
    choices: DRAMA_CHOICES,
  },
  uncut: {
    kind: 'text',
    label: notice('Files and folders whose messages keep their quotations and signatures, or “all”'),
    initial: '',
  },
};

/** Files named so, as `student 1` and `student 2` are, are a person each. Other numbers count texts. */
export const NUMBERED_PERSON =
  /auth|writer|student|pupil|candidate|user|speaker|subject|suspect|person|participant|লেখক/i;
