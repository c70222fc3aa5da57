import { UserError, notice, type Notice } from '../../notice.ts';
import { MODEL_FORMAT, PROJECT_FORMAT, hasFormat } from '../files/formats.ts';
import { beginsAsMail } from './messages/mail-start.ts';
import { extensionOf, fileNameOf } from './paths.ts';
import type { Reader } from './source.ts';

/** Each format's library is loaded with its reader, when first needed. */
const READERS = {
  text: () => import('./formats/text.ts'),
  csv: () => import('./formats/csv.ts'),
  json: () => import('./formats/json.ts'),
  xlsx: () => import('./formats/xlsx.ts'),
  html: () => import('./formats/html.ts'),
  markdown: () => import('./formats/markdown.ts'),
  tei: () => import('./formats/tei.ts'),
  docx: () => import('./formats/docx.ts'),
  odt: () => import('./formats/odt.ts'),
  epub: () => import('./formats/epub.ts'),
  pdf: () => import('./formats/pdf.ts'),
  mail: () => import('./formats/mail.ts'),
  conllu: () => import('./formats/conllu.ts'),
} satisfies Record<string, () => Promise<{ read: Reader }>>;

type InputFormat = keyof typeof READERS;

const EXTENSIONS: [RegExp, InputFormat][] = [
  [/^(?:csv|tsv|tab)$/, 'csv'],
  [/^(?:jsonl?|ndjson)$/, 'json'],
  [/^xls[xm]$/, 'xlsx'],
  [/^x?html?$/, 'html'],
  [/^(?:md|markdown)$/, 'markdown'],
  [/^(?:xml|tei)$/, 'tei'],
  [/^doc[xm]$/, 'docx'],
  [/^odt$/, 'odt'],
  [/^epub$/, 'epub'],
  [/^pdf$/, 'pdf'],
  [/^(?:eml|mbox|mbx)$/, 'mail'],
  [/^conll(?:up?|x)?$/, 'conllu'],
];

/** How a file begins outweighs what it is called. */
const SIGNATURES: [RegExp, InputFormat][] = [
  [/^%PDF-/, 'pdf'],
  [/^(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html)/i, 'html'],
  [/^(?:\xef\xbb\xbf)?\s*<(?:\?xml|TEI[ >.]|teiCorpus)/, 'tei'],
  [/^(?:\xef\xbb\xbf)?[\s[]*\{\s*"/, 'json'],
  [/^(?:\xef\xbb\xbf)?# (?:sent_id =|newdoc\b|global\.columns =)/, 'conllu'],
];

/** Exports that would be read as one text, with every sender's words in it. */
const OTHER_EXPORTS: [RegExp, string][] = [
  [/^\W{0,3}(?:window\.YTD\.|Grailbird\.data)|^\W*"tweet" ?: ?\{/, 'Twitter (X)'],
  [/<title>Exported Data<\/title>[^]*class="page_wrap"/, 'Telegram (HTML)'],
  [
    /^\W*(?:!doctype html>\W*)?html[^]*(?:\._a6-g\b|class="(?:pam )?_3-95 |class="message_header")/i,
    'Messenger (HTML)',
  ],
  [/^\W*!doctype html[^]*[."]chatlog__/i, 'Discord (HTML)'],
  [/^\W*=+\r?\nGuild: .*\r?\nChannel: /, 'Discord (TXT)'],
  [/^\W*\[LINE\] /, 'LINE'],
  [/^\W*"userId" ?:[^]{0,200}"exportDate" ?:/, 'Skype'],
  [/^\W*"conversations" ?:[^]{0,200}"conversation_id" ?:/, 'Hangouts'],
  [/^\W*xml[^]{0,999}<smses /, 'SMS Backup & Restore'],
];
const SNIFFED_BYTES = 30_000;

const UNREADABLE: [RegExp, Notice][] = [
  [
    /^(?:doc|rtf|pages|wpd|wps|pptx?|odp)$/,
    notice('This kind of document cannot be read. Save it as DOCX or plain text.'),
  ],
  [
    /^(?:xls|xlsb|ods|numbers|parquet|feather|pkl|pickle|sav|dta|rds)$/,
    notice('This kind of table cannot be read. Save it as XLSX or CSV.'),
  ],
  [
    /^(?:png|jpe?g|gif|tiff?|bmp|webp|heic|svg|djvu)$/,
    notice('This is a picture. Run it through OCR, and save it as plain text.'),
  ],
  [
    /^(?:rar|7z|tar|t?gz|bz2|xz|zst)$/,
    notice('This kind of archive cannot be read. Unpack it, or save it as ZIP.'),
  ],
  [/^(?:msg|pst|ost|olm|emlx)$/, notice('This kind of mail cannot be read. Save it as EML or MBOX.')],
  [/^(?:mobi|azw3?|fb2)$/, notice('This kind of e-book cannot be read. Save it as EPUB.')],
];

export async function readerFor(path: string, bytes: Uint8Array): Promise<Reader> {
  const start = String.fromCharCode(...bytes.subarray(0, 100));
  const head = new TextDecoder().decode(bytes.subarray(0, SNIFFED_BYTES));
  if ([MODEL_FORMAT, PROJECT_FORMAT].some((format) => hasFormat(format, bytes)))
    throw new UserError('This is a project or a model of Lekhok’s, and no text. Import it by itself.');
  const extension = trueExtension(extensionOf(path), start);
  const refusal = lookUp(UNREADABLE, extension);
  if (refusal) throw new UserError(refusal.template);
  const program = lookUp(OTHER_EXPORTS, head);
  if (program)
    throw new UserError(
      'This export of {{program}} cannot be read. Save its messages as a table of authors and texts.',
      { program },
    );
  // A PAN set's index is for the verifier to parse.
  const isIndex = /^(?:truth|contents)\.json$/.test(fileNameOf(path));
  const known = beginsAsMail(head) ? 'mail' : (lookUp(SIGNATURES, start) ?? lookUp(EXTENSIONS, extension));
  return (await READERS[isIndex ? 'text' : (known ?? 'text')]()).read;
}

/** Word and Excel open anything that is called `.doc` or `.xls`, so many programs call their plain exports that. */
function trueExtension(extension: string, start: string): string {
  if (start.startsWith('{\\rtf')) return 'rtf';
  if (extension !== 'doc' && extension !== 'xls') return extension;
  if (start.startsWith('PK')) return `${extension}x`;
  // eslint-disable-next-line no-control-regex
  const isBinary = /^(?:\xd0\xcf\x11\xe0|(?!\xff\xfe|\xfe\xff)[^]*\0)/.test(start);
  return isBinary ? extension : extension === 'doc' ? 'txt' : 'csv';
}

export function isArchive(path: string): boolean {
  return extensionOf(path) === 'zip';
}

function lookUp<T>(table: [RegExp, T][], key: string): T | undefined {
  return table.find(([pattern]) => pattern.test(key))?.[1];
}
