import { UserError } from '../../../notice.ts';
import { elementsOf, localName, readMarkup, type Element } from '../markup/markup.ts';
import { openPackage } from '../markup/package.ts';
import { prose, type Reader } from '../source.ts';
import { HTML } from './html.ts';

/** The chapters in the order of the spine, without the navigation and what is marked as outside it. */
export const read: Reader = async ({ bytes }) => {
  const book = await openPackage(bytes);
  const [root] = named(elementsOf(await book.text('META-INF/container.xml')), 'rootfile');
  const rootPath = root?.['full-path'] ?? 'content.opf';
  const contents = elementsOf(await book.text(rootPath));
  const items = new Map(named(contents, 'item').map((item) => [item.id, item]));
  const paths = named(contents, 'itemref').flatMap(({ idref, linear }) => {
    const item = items.get(idref);
    const isChapter = item && linear !== 'no' && !/\bnav\b/.test(item.properties ?? '');
    return isChapter ? [decodeURIComponent(new URL(item.href, `book:/${rootPath}`).pathname.slice(1))] : [];
  });

  // Fonts are often encrypted in a book that is free to read.
  if (
    book.paths.includes('META-INF/encryption.xml') &&
    /\.x?html?"/.test(await book.text('META-INF/encryption.xml'))
  )
    throw new UserError('The book is locked against copying (DRM). Use a copy without it.');
  const chapters = [];
  for (const path of new Set(paths)) chapters.push(readMarkup(await book.text(path), HTML));
  return prose(
    chapters
      .map(({ text }) => text)
      .filter(Boolean)
      .join('\n\n'),
    chapters.flatMap(({ cuts }) => cuts),
  );
};

function named(elements: Element[], name: string): Element['attributes'][] {
  return elements.filter((element) => localName(element.name) === name).map(({ attributes }) => attributes);
}
