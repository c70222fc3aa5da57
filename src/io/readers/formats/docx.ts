import { readMarkup, rolesOf, type Dialect } from '../markup/markup.ts';
import { openPackage } from '../markup/package.ts';
import type { Reader } from '../source.ts';

const ROLES = rolesOf({
  // A text box is written twice, the second time for old versions of Word.
  hidden: 'mc:Fallback w:tabs w:rt w:rPrChange w:pPrChange',
  aside: 'w:del w:moveFrom',
  paragraph: 'w:p',
  break: 'w:br w:cr',
  space: 'w:tab w:ptab',
});

/** Notes, comments, headers and footers are parts of their own, and are never opened. */
const DOCX: Dialect = {
  xml: true,
  textElement: 'w:t',
  roleOf: ({ name }) => ROLES.get(name) ?? 'inline',
  disowns({ name, attributes: { 'w:val': value = '' } }) {
    if (name === 'w:pStyle' && /^TOC/i.test(value)) return 'w:p';
    if (name === 'w:docPartGallery' && value === 'Table of Contents') return 'w:sdt';
    if (name === 'w:vanish' && !['0', 'false'].includes(value)) return 'w:r';
  },
};

export const read: Reader = async ({ bytes }) => {
  const { paths, text } = await openPackage(bytes);
  const xml = await text(paths.find((path) => /^word\/document\d*\.xml$/.test(path)) ?? 'word/document.xml');
  return readMarkup(xml.replaceAll('<w:noBreakHyphen/>', '<w:t>-</w:t>'), DOCX);
};
