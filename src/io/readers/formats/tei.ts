import { notice } from '../../../notice.ts';
import { localName, readMarkup, rolesOf, type Dialect } from '../markup/markup.ts';
import type { Reader } from '../source.ts';
import { HTML } from './html.ts';

const ROLES = rolesOf({
  aside: 'teiHeader front back facsimile standOff note fw del figDesc rdg witDetail',
  inline:
    'hi emph foreign seg c g add ins supplied unclear damage subst choice sic corr orig reg abbr expan ex am app lem ' +
    'name persName placeName orgName rs ref date num title term q said quote pc anchor milestone',
  break: 'lb',
  line: 'l item row speaker stage',
  paragraph: 'p ab lg div head sp text body list table opener closer trailer',
});
/** Of two readings offered, the one that is not taken. */
const SECOND_CHOICES = new Set(['sic', 'abbr', 'reg']);

const TEI: Dialect = {
  xml: true,
  roleOf({ name, attributes, parent = '' }) {
    if (attributes.break === 'no') return 'join';
    if (localName(parent) === 'choice' && SECOND_CHOICES.has(localName(name))) return 'hidden';
    return ROLES.get(localName(name)) ?? 'space';
  },
};

export const read: Reader = async (file) => {
  const xml = await file.text();
  const root = localName(
    /<([a-z][^\s/>]*)/i.exec(xml.slice(0, 100_000).replace(/<!--[^]*?(?:-->|$)/g, ''))?.[1] ?? '',
  );
  if (root === 'html') return readMarkup(xml, HTML);
  if (!/^tei|^text$/i.test(root))
    file.warn(notice('This XML is not TEI, so all the text in it was read as one document.'));
  const body = readMarkup(xml, TEI);
  // Older editions use HTML's entities, which XML does not know.
  return { ...body, text: body.text.replace(/&\w{2,12};/g, (entity) => readMarkup(entity, HTML).text) };
};
