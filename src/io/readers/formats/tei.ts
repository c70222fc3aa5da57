import { Lexicon } from '../../../engine/text/lexicon.ts';
import { notice } from '../../../notice.ts';
import type { Drama } from '../../../options/reading.ts';
import { annotation, toLayers, withoutAnnotations } from '../layers.ts';
import { localName, readMarkup, rolesOf, type Dialect, type Element } from '../markup/markup.ts';
import { outlineOf } from '../markup/outline.ts';
import { Play } from '../markup/play.ts';
import { readingsPassedOver } from '../markup/readings.ts';
import { tableOfEntries, type About, type Prose, type Reader } from '../source.ts';
import { HTML } from './html.ts';

const ROLES = rolesOf({
  aside:
    'teiHeader front back facsimile standOff note fw del figDesc desc wit witDetail listApp listWit metamark surplus index interp figure rt fs',
  inline:
    'hi emph foreign seg c g add ins supplied unclear damage subst choice sic corr orig reg abbr expan ex am app lem rdg rdgGrp mod ruby rb ' +
    'name persName placeName orgName rs ref date num title term q said quote pc anchor m',
  seam: 'pb cb milestone',
  word: 'w',
  break: 'lb',
  line: 'l line item row speaker stage',
  paragraph: 'p ab lg div head sp text body list table opener closer trailer',
});
/** What nobody says on the stage. */
const UNSPOKEN = new Set(['speaker', 'stage', 'head', 'castList', 'set', 'trailer']);
const SPEECH = /<(?:\w+:)?sp[\s>]/;
const MEMBER = /(?=<(?:\w+:)?TEI(?:\.2)?[\s>])/;

export const read: Reader = async (file) => {
  // Noncharacters mark annotations and speeches.
  const xml = (await file.text()).replace(/[\ufdd0-\ufdef]/g, '');
  const root = localName(
    /<([a-z][^\s/>]*)/i.exec(xml.slice(0, 100_000).replace(/<!--[^]*?(?:-->|$)/g, ''))?.[1] ?? '',
  );
  if (root === 'html') return readMarkup(xml, HTML);
  if (!/^tei|^text$/i.test(root))
    file.warn(notice('This XML is not TEI, so all the text in it was read as one document.'));
  const drama = SPEECH.test(xml) ? (file.shape.drama ?? 'speech') : undefined;
  const lexicon = new Lexicon();

  const [collection, ...members] = root.startsWith('teiCorpus') ? xml.split(MEMBER) : [];
  if (members.length > 0) {
    const texts = members.map((member) => readText(member, drama, lexicon));
    const entries = texts.flatMap(({ about, parts }) => {
      const author = about.author ?? aboutOf(collection).author;
      return parts.map((part) => ({
        ...part,
        author,
        work: about.title,
        fields: { ...about.fields, ...part.fields },
      }));
    });
    return {
      ...tableOfEntries(
        entries,
        texts.flatMap(({ cuts }) => cuts),
      ),
      drama,
    };
  }
  const { about, parts, cuts } = readText(xml, drama, lexicon);
  if (drama?.startsWith('by-')) return { ...tableOfEntries(parts, cuts), about, drama };
  return { kind: 'text', ...parts[0], cuts, about, drama };
};

interface Text extends Pick<Prose, 'cuts'> {
  about: About;
  /** One, unless a play is split. */
  parts: Pick<Prose & About, 'text' | 'layers' | 'fields'>[];
}

function readText(xml: string, drama: Drama | undefined, lexicon: Lexicon): Text {
  const isPlay = drama !== undefined && drama !== 'all' && SPEECH.test(xml);
  const play = isPlay && drama !== 'speech' ? new Play(drama) : undefined;
  const passedOver = readingsPassedOver(xml);
  const hasText = /<(?:\w+:)?body[\s>]/.test(xml);
  let [number, joinsNext] = [0, false];
  const dialect: Dialect = {
    xml: true,
    roleOf({ name, attributes, parent = '' }) {
      if (passedOver.has(number++)) return localName(parent) === 'choice' ? 'hidden' : 'aside';
      if (attributes.break) return attributes.break === 'no' ? 'join' : 'line';
      // The same words again, as they lie on the page; and a note on words that stand outside it.
      if ((localName(name) === 'sourceDoc' && hasText) || (localName(name) === 'app' && attributes.from))
        return 'aside';
      // An editor's words on what is lost, or on where a quotation is from.
      if (localName(parent) === 'gap' || (localName(parent) === 'cit' && localName(name) === 'bibl'))
        return 'aside';
      if (/^(?:w|pc)$/.test(localName(name))) {
        const isAttached = joinsNext || /^(?:left|both)$/.test(attributes.join);
        joinsNext = /^(?:right|both)$/.test(attributes.join);
        if (isAttached) return 'attached';
      }
      if (isPlay && UNSPOKEN.has(localName(name))) return 'aside';
      return ROLES.get(localName(name)) ?? 'space';
    },
    markOf: (element) => play?.markOf(element) ?? annotationOf(element),
    rewrite: play && ((text) => play.hear(text)),
  };
  const body = readMarkup(xml, dialect);
  // Older editions use HTML's entities, which XML does not know.
  const text = body.text.replace(/&\w{2,12};/g, (entity) => readMarkup(entity, HTML).text);
  return {
    about: aboutOf(xml),
    parts: (play?.split(text) ?? [{ text }]).map((part) => ({ ...part, ...toLayers(part.text, lexicon) })),
    cuts: body.cuts.map((cut) => ({
      reason: isPlay ? notice('Speakers, stage directions, headings and notes') : cut.reason,
      text: withoutAnnotations(cut.text),
    })),
  };
}

function annotationOf({ name, attributes }: Element): string | undefined {
  if (!/^(?:w|pc)$/.test(localName(name))) return undefined;
  const { lemma, hw, pos, ana, type } = attributes;
  const [headword, tag] = [lemma ?? hw, pos ?? ana?.replaceAll('#', '') ?? type];
  return headword || tag ? annotation(headword, tag) : undefined;
}

function aboutOf(xml: string): About {
  const header = outlineOf(xml.slice(0, xml.search(/<\/(?:\w+:)?teiHeader>|<(?:\w+:)?text[\s>]/) + 1));
  const statement = header.within('titleStmt');
  const authors = statement.each('author').map((author) => {
    const name = author.each('persName')[0] ?? author;
    // Its dates and its numbers in catalogues are no part of a name.
    return name.text(['idno', 'note', 'date']).replace(/[\s,]*\(?\d{3,4}\??\s?[-–].*$/, '');
  });
  const date = header.within('creation').each('date')[0] ?? header.within('sourceDesc').each('date')[0];
  const fields = Object.entries({
    date: date?.attributes.when ?? date?.text(),
    language: header.each('language')[0]?.attributes.ident,
  }).filter(([, value]) => value);
  return {
    author: authors.filter(Boolean).join(' & ') || undefined,
    title: statement.each('title')[0]?.text() || undefined,
    ...(fields.length > 0 && { fields: Object.fromEntries(fields) }),
  };
}
