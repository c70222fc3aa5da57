import { notice } from '../../engine/notice.ts';
import type { OpenFile, Table } from '../source.ts';

/** A spreadsheet may have closed a quote and added empty cells after the label. */
const LABEL = /\+ ?(\d{1,6})"?[\s,;]*$/;
const LONGEST_ENDING = 40;
const SAMPLED_LINES = 10;

/** The `Dataset.csv` of Anisuzzaman and Salam (2018): lines of `text+1` or `text +2`. Null for other text. */
export function tableOfPlusLines(text: string, file: OpenFile): Table | null {
  const rows: string[][] = [];
  const unlabelled: number[] = [];
  for (const { 0: line, index } of text.matchAll(/[^\s,;][^\r\n]*/g)) {
    const label = LABEL.exec(line.slice(-LONGEST_ENDING));
    if (!label && unlabelled.push(index) === SAMPLED_LINES && rows.length < 2 * SAMPLED_LINES) return null;
    rows.push(label ? [textBefore(label[0], line), label[1]] : [line, '']);
  }
  if (rows.length - unlabelled.length <= Math.max(1, unlabelled.length)) return null;
  if (unlabelled.length > 0)
    file.warn(
      notice('Lines without a label after a plus are texts to attribute: {{count}}, from line {{line}}.', {
        count: unlabelled.length,
        line: text.slice(0, unlabelled[0]).split('\n').length,
      }),
    );
  return { kind: 'table', header: ['text', 'author'], rows };
}

function textBefore(label: string, line: string): string {
  const written = line.slice(0, -label.length).trimEnd();
  return label.includes('"') ? written.replace(/^"/, '').replaceAll('""', '"') : written;
}
