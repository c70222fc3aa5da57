import { zipSync } from 'fflate';
import { inEnglish } from '../../src/notice.ts';
import { labelSources } from '../../src/io/readers/label-sources.ts';
import { readSources } from '../../src/io/readers/read-sources.ts';
import { fileOf } from '../../src/io/readers/source.ts';

export const bytesOf = (content) =>
  typeof content === 'string' ? new TextEncoder().encode(content) : content;
const withBytes = (files) => Object.entries(files).map(([path, content]) => [path, bytesOf(content)]);

export const sourcesOf = (files, options) =>
  readSources(
    withBytes(files).map(([path, bytes]) => fileOf(path, bytes)),
    options,
  );

/** Reads and labels `{path: content}`, with the problems as `file: message`. */
export async function load(files, options = {}) {
  const corpus = labelSources(await sourcesOf(files, options), options);
  return { ...corpus, problems: corpus.problems.map(({ file, notice }) => `${file}: ${inEnglish(notice)}`) };
}

export const zip = (files, options) =>
  zipSync(Object.fromEntries(withBytes(files)), { mtime: '2020-01-01', ...options });

export const docx = (body) =>
  zip({ 'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>` });

export const odt = (body) =>
  zip({
    'content.xml': `<office:document-content><office:text>${body}</office:text></office:document-content>`,
  });

/** `chapters` are by file name, in the order of the spine. */
export function epub(chapters, others = {}) {
  const names = Object.keys(chapters);
  const items = names.map(
    (name, i) =>
      `<item id="c${i}" href="${encodeURI(name)}"${name === 'nav.xhtml' ? ' properties="nav"' : ''}/>`,
  );
  return zip({
    'META-INF/container.xml': '<container><rootfile full-path="book/content.opf"/></container>',
    'book/content.opf': `<package>${items.join('')}<spine>${names.map((_, i) => `<itemref idref="c${i}"/>`).join('')}</spine></package>`,
    ...Object.fromEntries(
      names.map((name) => [
        `book/${name}`,
        `<html><head><title/></head><body>${chapters[name]}</body></html>`,
      ]),
    ),
    ...others,
  });
}

export function xlsx(sheets) {
  const names = Object.keys(sheets);
  const cell = (value, at) =>
    typeof value === 'number'
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells, i) =>
    `<row r="${i + 1}">${cells.map((value, j) => cell(value, 'ABCDE'[j] + (i + 1))).join('')}</row>`;
  const schema = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  return zip({
    'xl/workbook.xml': `<workbook xmlns:r="${schema}"><sheets>${names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="r${i}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, i) => `<Relationship Id="r${i}" Type="${schema}/worksheet" Target="worksheets/sheet${i + 1}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, i) => [
        `xl/worksheets/sheet${i + 1}.xml`,
        `<worksheet><sheetData>${sheets[name].map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
  });
}

/** Each page is a list of lines. PDF.js rebuilds the missing table of offsets. */
export function pdf(pages) {
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, i) => `${4 + 2 * i} 0 R`).join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    ...pages.flatMap((lines, i) => {
      const stream = `BT /F 12 Tf 14 TL 50 700 Td ${lines.map((line) => `(${line}) Tj T*`).join(' ')} ET`;
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + 2 * i} 0 R >>`,
        `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  return bytesOf(
    `%PDF-1.4\n${objects.map((body, i) => `${i + 1} 0 obj\n${body}\nendobj\n`).join('')}trailer\n<< /Root 1 0 R >>\n%%EOF`,
  );
}
