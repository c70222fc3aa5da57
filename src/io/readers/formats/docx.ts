import { notice } from '../../../notice.ts';
import { toUnicode } from '../bijoy/to-unicode.ts';
import { readMarkup, rolesOf, type Dialect, type Element } from '../markup/markup.ts';
import { outlineOf } from '../markup/outline.ts';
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
/** SutonnyMJ and its family. Those that end in OMJ are Unicode fonts. */
const BIJOY_FONT = /(?<!O)MJ\b|^Sutonny(?!OMJ)|\bANSI$/;
/** Word splits runs within a syllable, so Bijoy waits in a private plane until the runs have been joined. */
const PRIVATE_PLANE = 0xf0000;
const SET_APART = /[\u{f0000}-\u{f2122}]+/gu;

/** Notes, comments, headers and footers are parts of their own, and are never opened. */
export const read: Reader = async (file) => {
  const { paths, text } = await openPackage(file.bytes);
  const xml = await text(paths.find((path) => /^word\/document\d*\.xml$/.test(path)) ?? 'word/document.xml');
  const fonts = new Fonts(paths.includes('word/styles.xml') ? await text('word/styles.xml') : '');
  const dialect: Dialect = {
    xml: true,
    textElement: 'w:t',
    roleOf: (element) => (fonts.follow(element), ROLES.get(element.name) ?? 'inline'),
    disowns,
    rewrite: (run) =>
      BIJOY_FONT.test(fonts.current) ? shift(run, /[!-\x9f\xa1-\u02ff\u2013-\u2122]/g, PRIVATE_PLANE) : run,
  };
  const body = readMarkup(xml.replaceAll('<w:noBreakHyphen/>', '<w:t>-</w:t>'), dialect);
  if (body.text.search(SET_APART) >= 0)
    file.warn(notice('Its text in a Bijoy font was converted to Unicode.'));
  const convert = (mixed: string): string =>
    mixed.replace(SET_APART, (word) => toUnicode(shift(word, /./gu, -PRIVATE_PLANE)));
  return {
    ...body,
    text: convert(body.text),
    cuts: body.cuts.map((cut) => ({ ...cut, text: convert(cut.text) })),
  };
};

function disowns({ name, attributes: { 'w:val': value = '' } }: Element): string | undefined {
  if (name === 'w:pStyle' && /^TOC/i.test(value)) return 'w:p';
  if (name === 'w:docPartGallery' && value === 'Table of Contents') return 'w:sdt';
  if (name === 'w:vanish' && !['0', 'false'].includes(value)) return 'w:r';
}

function shift(text: string, characters: RegExp, by: number): string {
  return text.replace(characters, (character) => String.fromCodePoint(character.codePointAt(0)! + by));
}

/** The font of a run's Latin characters: its own, its style's, its paragraph's or the document's. */
class Fonts {
  current = '';
  private ofParagraph = '';
  private readonly initial: string;
  private readonly styles = new Map<string, { font?: string; parent?: string }>();

  constructor(stylesXml: string) {
    const sheet = outlineOf(stylesXml);
    let normal;
    for (const style of sheet.each('style')) {
      const { 'w:styleId': id, 'w:type': type, 'w:default': isDefault } = style.attributes;
      const font = fontIn(style.within('rFonts').attributes);
      this.styles.set(id, { font, parent: style.within('basedOn').attributes['w:val'] });
      if (type === 'paragraph' && isDefault === '1') normal = font;
    }
    this.initial = normal ?? fontIn(sheet.within('docDefaults').within('rFonts').attributes) ?? '';
  }

  follow({ name, attributes }: Element): void {
    if (name === 'w:p') this.ofParagraph = this.initial;
    else if (name === 'w:pStyle') this.ofParagraph = this.ofStyle(attributes['w:val']) ?? this.initial;
    else if (name === 'w:r') this.current = this.ofParagraph;
    else if (name === 'w:rStyle') this.current = this.ofStyle(attributes['w:val']) ?? this.current;
    else if (name === 'w:rFonts') this.current = fontIn(attributes) ?? this.current;
  }

  /** The depth is bounded, since styles may be based on each other. */
  private ofStyle(id = '', depth = 10): string | undefined {
    const style = this.styles.get(id);
    return style && depth > 0 ? (style.font ?? this.ofStyle(style.parent, depth - 1)) : undefined;
  }
}

function fontIn(attributes: Element['attributes']): string | undefined {
  return attributes['w:asciiTheme'] ?? attributes['w:ascii'];
}
