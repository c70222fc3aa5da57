import { Lexicon } from '../../../engine/text/lexicon.ts';
import { UserError, notice } from '../../../notice.ts';
import { annotation, toLayers } from '../layers.ts';
import { prose, tableOfEntries, type Reader } from '../source.ts';

/** A word, a range of words that are written as one, or an empty node. */
const ID = /^(\d+)(?:-(\d+)|(\.\d+))?$/;
const COLUMNS = 'ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC';
const ESCAPES: Record<string, string> = { s: ' ', t: '\t', n: '\n', r: '' };

/** CoNLL-U, its Plus and CoNLL-X: the forms as they were spaced, with the lemmas and tags as layers. */
export const read: Reader = async (file) => {
  const whole = await file.text();
  const names = (/^# *global\.columns *=(.*)/m.exec(whole.slice(0, 1000))?.[1] ?? COLUMNS)
    .trim()
    .split(/\s+/);
  const places = ['ID', 'FORM', 'LEMMA', 'UPOS', 'XPOS', 'MISC'].map((name) => names.indexOf(name));
  const documents: { work?: string; author?: string; parts: string[] }[] = [{ parts: [] }];
  const comments: string[] = [];
  const broken: number[] = [];
  let contraction: { last: number; written: string } | undefined;
  let words = 0;
  for (const [i, line] of whole.split(/\r\n?|\n/).entries()) {
    const document = documents.at(-1)!;
    if (line.startsWith('#')) {
      const [, key, value] = /^# *([^=]*?) *(?:=\s*(.*))?$/.exec(line.trim().slice(0, 1000)) ?? [];
      if (/^newdoc\b/.test(key)) documents.push({ work: value, parts: [] });
      else if (/^newpar\b/.test(key)) document.parts.push('\n\n');
      else if (/^(?:meta::)?author$/.test(key)) document.author ??= value;
      if (key !== 'text' && key !== 'sent_id') comments.push(line);
      continue;
    }
    if (!/\S/.test(line)) continue;
    const cells = line.trim().split(line.includes('\t') ? '\t' : / +/);
    const [id = '1', form, lemma, universal = '_', own, notes = ''] = places.map((place) => cells[place]);
    const [, number, last, empty] = ID.exec(id) ?? [];
    if (number === undefined || form === undefined) broken.push(i + 1);
    else if (last) contraction = { last: Number(last), written: form + spaceAfter(notes) };
    else if (!empty) {
      words++;
      if (notes.includes('NewPar=Yes')) document.parts.push('\n\n');
      document.parts.push(annotation(lemma, universal === '_' ? own : universal));
      if (contraction && Number(number) < contraction.last) continue;
      document.parts.push(contraction?.written ?? form + spaceAfter(notes));
      contraction = undefined;
    }
  }
  if (broken.length > words)
    throw new UserError('It is not CoNLL-U, which has a numbered line for each word. Save it as plain text.');
  if (broken.length > 0)
    file.warn(
      notice('Lines that are not CoNLL-U were left out: {{count}}, from line {{line}}.', {
        count: broken.length,
        line: broken[0],
      }),
    );
  const cuts = comments.length > 0 ? [{ reason: notice('Comments'), text: comments.join('\n') }] : [];
  const lexicon = new Lexicon();
  const entries = documents
    .map(({ parts, ...labels }) => ({ ...labels, ...toLayers(parts.join('').trim(), lexicon) }))
    .filter(({ text }) => text);
  const [{ text, layers, author } = { text: '' }] = entries;
  if (entries.length < 2) return { ...prose(text, cuts), layers, ...(author && { about: { author } }) };
  if (entries.some((entry) => entry.author)) return tableOfEntries(entries, cuts);
  file.warn(
    notice('It holds several documents, and names no author for them: {{count}}.', { count: entries.length }),
  );
  return { ...tableOfEntries(entries, cuts), about: {} };
};

function spaceAfter(notes: string): string {
  const spaces = /(?:^|\|)SpacesAfter=([^|]*)/.exec(notes)?.[1];
  if (spaces) return spaces.replace(/\\(.)/g, (_, letter: string) => ESCAPES[letter] ?? '');
  return /(?:^|\|)SpaceAfter=No/.test(notes) ? '' : ' ';
}
