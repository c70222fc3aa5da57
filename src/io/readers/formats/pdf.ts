import { getDocumentProxy } from 'unpdf';
import { UserError, notice } from '../../../notice.ts';
import type { Reader } from '../source.ts';
import { CMaps } from './pdf-cmaps.ts';
import { proseOfPages } from './pdf-pages.ts';

const LEAST_LETTERS_ON_A_PAGE = 10;
const MOST_PAGES_WITHOUT_TEXT = 0.2;

/** A piece of a line. `transform` is its matrix: its direction and size, and then where it begins. */
interface Piece {
  str: string;
  dir: string;
  hasEOL: boolean;
  width: number;
  transform: number[];
}

export const read: Reader = async (file) => {
  const pages = await pagesOf(file.bytes);
  const pictures = pages.filter(
    (page) => page.replace(/\P{L}+/gu, '').replace(/\p{sc=Han}/gu, '...').length < LEAST_LETTERS_ON_A_PAGE,
  ).length;
  if (pictures === pages.length)
    throw new UserError(
      'This PDF is a scan, with no text in it. Run it through OCR, and save it as plain text or DOCX.',
    );
  if (pictures > MOST_PAGES_WITHOUT_TEXT * pages.length)
    file.warn(
      notice('{{count}} of its {{pages}} pages have no text, and may be scans that need OCR.', {
        count: pictures,
        pages: pages.length,
      }),
    );
  return proseOfPages(pages);
};

async function pagesOf(bytes: Uint8Array): Promise<string[]> {
  // PDF.js takes over the buffer that it is given, and prints its warnings unless silenced.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), {
    verbosity: 0,
    BinaryDataFactory: CMaps,
    useWorkerFetch: false,
  }).catch((error: Error) => {
    throw error.name === 'PasswordException'
      ? new UserError('It is damaged or has a password. Save it again, without one.')
      : error;
  });
  try {
    const pages = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      pages.push(textOf(items.filter((item) => 'str' in item)));
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

function textOf(pieces: Piece[]): string {
  return pieces
    .map((piece, i) => piece.str + (piece.hasEOL ? '\n' : gapBetween(piece, pieces[i + 1])))
    .join('');
}

/** PDF.js sees no gap between pieces that are drawn separately, as a title and its text may be. */
function gapBetween(piece: Piece, next?: Piece): string {
  if (!next?.str.trim() || !piece.str.trim() || piece.dir === 'ttb') return '';
  const [a, b, , , x, y] = piece.transform;
  const [dx, dy] = [next.transform[4] - x, next.transform[5] - y];
  const size = Math.hypot(a, b);
  const [along, across] = [(dx * a + dy * b) / size, (dy * a - dx * b) / size];
  // A superscript moves by less than the size of the type, and kerning by less than a space.
  if (Math.abs(across) > 0.8 * Math.max(size, Math.hypot(next.transform[0], next.transform[1]))) return '\n';
  return along - piece.width > 0.25 * size ? ' ' : '';
}
