import { getDocumentProxy } from 'unpdf';
import { UserError, notice } from '../../../notice.ts';
import type { Reader } from '../source.ts';
import { proseOfPages } from './pdf-pages.ts';

const LEAST_LETTERS_ON_A_PAGE = 10;
const MOST_PAGES_WITHOUT_TEXT = 0.2;

export const read: Reader = async (file) => {
  const pages = await pagesOf(file.bytes);
  const pictures = pages.filter(
    (page) => page.replace(/\P{L}+/gu, '').length < LEAST_LETTERS_ON_A_PAGE,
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
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch((error: Error) => {
    throw error.name === 'PasswordException'
      ? new UserError('It is damaged or has a password. Save it again, without one.')
      : error;
  });
  try {
    const pages = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      pages.push(items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join(''));
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}
