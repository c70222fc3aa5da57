import { UserError, notice } from '../../../notice.ts';
import { annotation, toLayers } from '../layers.ts';
import { prose, type Reader } from '../source.ts';

/** A word, a range of words that are written as one, or an empty node. */
const ID = /^(\d+)(?:-(\d+)|(\.\d+))?$/;
const ESCAPES: Record<string, string> = { s: ' ', t: '\t', n: '\n', r: '' };

/** CoNLL-U and CoNLL-X as one document: the forms as they were spaced, with the lemmas and tags as layers. */
export const read: Reader = async (file) => {
  const parts: string[] = [];
  const comments: string[] = [];
  const broken: number[] = [];
  let contraction: { last: number; written: string } | undefined;
  for (const [i, line] of (await file.text()).split(/\r\n?|\n/).entries()) {
    if (line.startsWith('#')) {
      if (/^# *new(?:par|doc)\b/.test(line)) parts.push('\n\n');
      if (!/^# *(?:text|sent_id) *=/.test(line)) comments.push(line);
      continue;
    }
    const cells = line.trim().split(line.includes('\t') ? '\t' : / +/);
    const [id, form, lemma, universal, own] = cells;
    const [, number, last, empty] = ID.exec(id) ?? [];
    if (number === undefined || form === undefined) {
      if (/\S/.test(line)) broken.push(i + 1);
    } else if (last) contraction = { last: Number(last), written: form + spaceAfter(cells[9]) };
    else if (!empty) {
      parts.push(annotation(lemma, universal === '_' ? own : universal));
      if (contraction && Number(number) < contraction.last) continue;
      parts.push(contraction?.written ?? form + spaceAfter(cells[9]));
      contraction = undefined;
    }
  }
  if (broken.length > parts.length / 2)
    throw new UserError('It is not CoNLL-U, which has a numbered line for each word. Save it as plain text.');
  if (broken.length > 0)
    file.warn(
      notice('Lines that are not CoNLL-U were left out: {{count}}, from line {{line}}.', {
        count: broken.length,
        line: broken[0],
      }),
    );
  const cuts = comments.length > 0 ? [{ reason: notice('Comments'), text: comments.join('\n') }] : [];
  return { ...prose('', cuts), ...toLayers(parts.join('').trim()) };
};

function spaceAfter(notes = ''): string {
  const spaces = /SpacesAfter=([^|]*)/.exec(notes)?.[1];
  if (spaces) return spaces.replace(/\\(.)/g, (_, letter: string) => ESCAPES[letter] ?? '');
  return notes.includes('SpaceAfter=No') ? '' : ' ';
}
