import { UserError, notice } from '../../../notice.ts';
import { readMarkup } from '../markup/markup.ts';
import { outlineOf, type Outline } from '../markup/outline.ts';
import { openPackage } from '../markup/package.ts';
import { stemOf } from '../paths.ts';
import { prose, type About, type Prose, type Reader } from '../source.ts';
import { HTML } from './html.ts';

/** An EPUB 2 says what a page is in its guide, or only by the page's name. */
const MATTER =
  /^(?:\d+[_-]?)?(?:cover|(?:half-?)?title|(?:un)?copyright|imprint|colophon|toc|contents|dedication|acknowledge?ments|about(?:[_-]?the[_-]?author)?|also[_-]?by)(?:[_-]?page)?$/i;
/** A longer page may hold the book as well. */
const LONGEST_MATTER = 5000;

/** The chapters in the order of the spine, without navigation, front and back matter, or what is outside the spine. */
export const read: Reader = async ({ bytes }) => {
  const book = await openPackage(bytes);
  const container = outlineOf(await book.text('META-INF/container.xml'));
  const rootPath = container.within('rootfile').attributes['full-path'] ?? 'content.opf';
  const contents = outlineOf(await book.text(rootPath));
  const listed = (name: string): Outline['attributes'][] =>
    contents.each(name).map(({ attributes }) => attributes);
  const pathOf = (href: string): string =>
    decodeURIComponent(new URL(href, `book:/${rootPath}`).pathname.slice(1));
  const items = new Map(listed('item').map((item) => [item.id, item]));
  const paths = listed('itemref').flatMap(({ idref, linear }) => {
    const item = items.get(idref);
    return item && linear !== 'no' && !/\bnav\b/.test(item.properties ?? '') ? pathOf(item.href) : [];
  });
  const matter = new Set(
    listed('reference').flatMap(({ type, href }) =>
      MATTER.test(type) && !href.includes('#') ? pathOf(href) : [],
    ),
  );

  // Fonts are often encrypted in a book that is free to read.
  if (
    book.paths.includes('META-INF/encryption.xml') &&
    /\.x?html?"/.test(await book.text('META-INF/encryption.xml'))
  )
    throw new UserError('The book is locked against copying (DRM). Use a copy without it.');
  const chapters: Prose[] = [];
  for (const path of new Set(paths)) {
    const { text, cuts } = readMarkup(await book.text(path), HTML);
    const isMatter =
      paths.length > 1 &&
      text &&
      text.length < LONGEST_MATTER &&
      (matter.has(path) || MATTER.test(stemOf(path)));
    chapters.push(
      isMatter ? prose('', [{ reason: notice('Front and back matter'), text }, ...cuts]) : prose(text, cuts),
    );
  }
  const text = chapters.flatMap((chapter) => chapter.text || []).join('\n\n');
  return {
    ...prose(
      text,
      chapters.flatMap(({ cuts }) => cuts),
    ),
    about: aboutOf(contents.within('metadata')),
  };
};

/** Translators and illustrators are creators too, with a role that says so. */
function aboutOf(metadata: Outline): About {
  const roles = metadata.each('meta').filter(({ attributes }) => attributes.property === 'role');
  const authors = metadata.each('creator').filter(({ attributes }) => {
    const refining = roles.filter((role) => role.attributes.refines === `#${attributes.id}`);
    const own = refining.map((role) => role.text()).concat(attributes['opf:role'] ?? []);
    return own.length === 0 || own.includes('aut');
  });
  const language = metadata.within('language').text();
  return {
    author: authors.map((author) => author.text()).join(' & ') || undefined,
    title: metadata.within('title').text() || undefined,
    ...(language && { fields: { language } }),
  };
}
