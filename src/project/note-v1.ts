import * as v from 'valibot';
import { noticeV1 } from '../io/files/checks.ts';

const KINDS: Record<string, string> = {
  'Added {{name}}': 'added',
  'Chose how files are labelled': 'rule-chosen',
  'Chose the columns of {{file}}': 'columns-chosen',
  'Chose the encoding of {{file}}': 'encoding-chosen',
  'Marked as disputed: {{count}}': 'disputed',
  'Filed under {{author}}: {{count}}': 'filed',
  'Merged {{before}} into {{after}}': 'merged',
  'Renamed {{before}} to {{after}}': 'renamed',
  'Grouped into the work {{work}}: {{count}}': 'grouped',
  'Left out: {{count}}': 'left-out',
  'Put back: {{count}}': 'put-back',
  'Removed: {{count}}': 'removed',
  'Removed {{file}}': 'file-removed',
  'Changed what is kept out of training': 'exclusions-changed',
  'Dismissed the notes on files': 'notes-dismissed',
};

/** Version 1 named a step of Undo by its English sentence. */
export const NOTE_V1 = v.pipe(
  noticeV1,
  v.transform(({ template, values }): unknown => ({ kind: KINDS[template], values })),
);
