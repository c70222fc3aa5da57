import type { SourceTable } from '../source.ts';

/** A spreadsheet may have closed a quote and added empty cells after the label. */
const LABEL = /\+ ?(\d{1,6})"?[\s,;]*$/;
const LONGEST_ENDING = 40;
const SAMPLED_LINES = 10;

/** The `Dataset.csv` of Anisuzzaman and Salam (2018): lines of `text+1` or `text +2`. Null for other text. */
export function tableOfPlusLines(text: string): SourceTable | null {
  const rows: string[][] = [];
  let unlabelled = 0;
  for (const [line] of text.matchAll(/[^\s,;][^\r\n]*/g)) {
    const label = LABEL.exec(line.slice(-LONGEST_ENDING));
    if (!label && ++unlabelled === SAMPLED_LINES && rows.length < 2 * SAMPLED_LINES) return null;
    rows.push(label ? [textBefore(label[0], line), label[1]] : [line, '']);
  }
  if (rows.length - unlabelled <= Math.max(1, unlabelled)) return null;
  return { kind: 'table', header: ['text', 'author'], rows };
}

function textBefore(label: string, line: string): string {
  const written = line.slice(0, -label.length).trimEnd();
  return label.includes('"') ? written.replace(/^"/, '').replaceAll('""', '"') : written;
}
