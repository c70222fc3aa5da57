import type { Table } from '../source.ts';

/** A spreadsheet may have closed a quote and added empty cells after the label. */
const LABEL = /\+ ?(\d{1,6})"?[\s,;]*$/;
const LONGEST_ENDING = 40;
const LEAST_SHARE_LABELLED = 0.8;
const SAMPLED_LINES = 10;

/** The `Dataset.csv` of Anisuzzaman and Salam (2018): lines of `text+1` or `text +2`. Null for other text. */
export function tableOfPlusLines(text: string): Table | null {
  const lines: { line: string; label: RegExpExecArray | null }[] = [];
  let labelled = 0;
  for (const [line] of text.matchAll(/\S[^\r\n]*/g)) {
    const label = LABEL.exec(line.slice(-LONGEST_ENDING));
    if (label) labelled++;
    if (lines.push({ line, label }) === SAMPLED_LINES && labelled === 0) return null;
  }
  // A title and a header may stand above the rows.
  const body = lines.slice(
    Math.min(
      2,
      lines.findIndex(({ label }) => label),
    ),
  );
  if (labelled < 2 || labelled < LEAST_SHARE_LABELLED * body.length) return null;
  const rows = body.map(({ line, label }) => {
    if (!label) return [line, ''];
    const written = line.slice(0, -label[0].length).trimEnd();
    return [label[0].includes('"') ? written.replace(/^"/, '').replaceAll('""', '"') : written, label[1]];
  });
  return { kind: 'table', header: ['text', 'author'], rows };
}
