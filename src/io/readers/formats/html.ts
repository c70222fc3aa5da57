import { totalLength } from '../../../engine/numeric/arrays.ts';
import { UserError } from '../../../notice.ts';
import { readMarkup, rolesOf, type Dialect } from '../markup/markup.ts';
import type { Reader, SourceTable } from '../source.ts';
import { namedHeaderRow, namesAuthorAndText, tableOfGrid } from '../tables/grid.ts';
import { tablesOfHtml } from '../tables/html-tables.ts';

const ROLES = rolesOf({
  hidden:
    'script style title template noscript svg math iframe object select button textarea rt rp annotation',
  aside: 'nav aside footer del figcaption',
  main: 'main',
  preformatted: 'pre',
  break: 'br',
  space: 'td th',
  line: 'div li tr dt dd',
  paragraph:
    'p h1 h2 h3 h4 h5 h6 article section header blockquote address center table caption ul ol dl figure hr details summary',
});

/** EPUB's and ARIA's words for notes and navigation, and the classes that Gutenberg and the wikis give them. */
const ASIDE =
  /(?:^|\s)(?:doc-)?(?:(?:foot|end|rear|side)notes?|noteref|footnote-ref|fnanchor|pagenum|pagebreak|page-list|toc|landmarks|navigation|banner|contentinfo|search|nav|navbar|sidebar|breadcrumbs?|references?|mw-editsection|ws-noexport|Mso(?:Comment|Footnote|Endnote)(?:Reference|Text)|sd(?:foot|end)note\w*|(?:cmnt|ftnt)_ref\d+)(?:\s|$)/i;
/** EPUB's words for what a publisher sets around a work. */
const MATTER =
  /\b(?:(?:front|back)matter|cover|(?:half)?titlepage|copyright-page|imprint|colophon|dedication|acknowledgments|contributors|other-credits|errata|index|glossary|bibliography)\b/;

export const HTML: Dialect = {
  xml: false,
  roleOf({ name, attributes, parent }) {
    const role = ROLES.get(name) ?? ('href' in attributes ? 'link' : 'inline');
    if (role === 'hidden' || 'hidden' in attributes || /display: *none/.test(attributes.style ?? ''))
      return 'hidden';
    if (MATTER.test(attributes['epub:type'] ?? attributes.role ?? '')) return 'aside';
    if (name === 'html' || name === 'body') return 'paragraph';
    if (attributes.role === 'main') return 'main';
    const marks = [attributes['epub:type'], attributes.role, attributes.class, attributes.id].join(' ');
    return ASIDE.test(marks) || (name === 'header' && parent === 'body') ? 'aside' : role;
  },
  // Google Docs ends a page with a block for each comment and footnote, known only by the link that begins it.
  disowns: ({ name, attributes }) =>
    name === 'a' && /^(?:cmnt|ftnt)\d+$/.test(attributes.id ?? attributes.name ?? '') ? 'div' : undefined,
};

/** A document, unless most of it is a table of texts, as pandas and spreadsheets save one. */
export const read: Reader = async (file) => {
  const html = await file.text();
  const page = readMarkup(html, HTML);
  if (!/<table/i.test(html)) return page;
  const grids = tablesOfHtml(html)
    .filter(({ grid, isDataFrame }) => isDataFrame || namesAuthorAndText(grid[namedHeaderRow(grid)] ?? []))
    .map(({ grid }) => grid);
  const tabled = totalLength(grids.flat(2));
  return 2 * tabled > page.text.length ? joinTables(grids.map((grid) => tableOfGrid(grid, file))) : page;
};

function joinTables(tables: SourceTable[]): SourceTable {
  if (new Set(tables.map(({ header }) => header.join('\n'))).size > 1)
    throw new UserError('Its tables have different columns. Save each as a file of its own.');
  return { ...tables[0], rows: tables.flatMap(({ rows }) => rows) };
}
