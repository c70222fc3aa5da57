import fc from 'fast-check';
import { marked } from 'marked';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { notice } from '../../src/notice.ts';
import { toCsv, toLatex, toMarkdown } from '../../src/report/table-writers.ts';
import { typeset } from '../../src/report/table.ts';
import { formatNumber } from '../../src/ui/format.ts';

const scores = {
  columns: [{ label: 'লেখক' }, { label: 'F1', digits: 2 }, { label: 'Share', percent: true }],
  rows: [
    ['Smith, "J"', 0.87654, 0.5],
    ['রবীন্দ্রনাথ', -1234.56789, null],
  ],
};
const column = (...cells) => ({ columns: [{ label: 'name' }], rows: cells.map((cell) => [cell]) });

test('CSV has the byte order mark that Excel needs, and every digit', () => {
  expect(toCsv(scores)).toBe(
    '\ufeffলেখক,F1,Share\r\n"Smith, ""J""",0.87654,0.5\r\nরবীন্দ্রনাথ,-1234.56789,\r\n',
  );
});

test.each(['=1+1', '+1', '-a', '@SUM(A1)', ' =1', '\t=1', '=1\n2'])('CSV keeps %j from running', (text) => {
  expect(Papa.parse(toCsv(column(text))).data[1]).toEqual([`'${text}`]);
});

test('any other text comes back from CSV as it was', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      const csv = toCsv({ columns: [{ label: 'a' }, { label: 'b' }], rows: [[`x${text}`, 1]] });
      expect(Papa.parse(csv, { delimiter: ',', newline: '\r\n' }).data[1]).toEqual([`x${text}`, '1']);
    }),
  );
});

test('Markdown is rounded as on the page, with numbers to the right', () => {
  expect(toMarkdown(scores).split('\n')).toEqual([
    '| লেখক | F1 | Share |',
    '| --- | --: | --: |',
    '| Smith, "J" | 0.88 | 50.0% |',
    '| রবীন্দ্রনাথ | -1234.57 | – |',
    '',
  ]);
});

test('a half is rounded up in every format, as on the page', () => {
  const table = { columns: [{ label: 'F1', digits: 3 }], rows: [[0.7625], [-0.0001]] };
  expect(formatNumber(0.7625, 3)).toBe('0.763');
  expect(typeset(table).lines).toEqual([['F1'], ['0.763'], ['0.000']]);
  expect(toMarkdown(table)).toContain('| 0.763 |');
  expect(toLatex(table)).toContain('0.763 \\\\');
});

test('markup in a cell stays text in Markdown', () => {
  const html = marked.parse(toMarkdown(column('<b>a</b> | *b*\n[c](d) `e`')));
  expect(html).toContain('<td>&lt;b&gt;a&lt;/b&gt; | *b* [c](d) `e`</td>');
});

test('markup in a cell stays text in LaTeX', () => {
  expect(toLatex(column('[a] \\input{x} 5% & $_#~^'))).toContain(
    '{[}a] \\textbackslash{}input\\{x\\} 5\\% \\& \\$\\_\\#\\textasciitilde{}\\textasciicircum{} \\\\',
  );
  expect(toLatex(scores)).toContain('\\begin{tabular}{lrr}');
  expect(toLatex(scores)).toContain('0.88 & 50.0\\% \\\\');
});

test('LaTeX spells out the signs that pdfLaTeX would stop at or join', () => {
  expect(toLatex(column('log₁₀ ≥ a--b', -2))).toContain(
    'log\\textsubscript{10} $\\geq$ a\\mbox{-}-b \\\\\n$-$2 \\\\',
  );
});

test('a table’s title and note go with it, but not into CSV', () => {
  const table = { ...column('a'), title: notice('Scores'), note: 'Delta,\n500 words' };
  expect(toMarkdown(table)).toMatch(/^\*\*Scores\*\*\n\n\|.*\|\n\nDelta, 500 words\n$/s);
  expect(toLatex(table)).toMatch(/^% Scores\n% Delta, 500 words\n/);
  expect(toCsv(table)).toBe('\ufeffname\r\na\r\n');
});
