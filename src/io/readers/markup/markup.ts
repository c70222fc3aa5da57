import { Parser } from 'htmlparser2';
import { LIMITS } from '../../../engine/corpus/limits.ts';
import { UserError, notice } from '../../../notice.ts';
import { prose, type Prose } from '../source.ts';
import { Writer, type Gap } from './writer.ts';

/** What an element means for the text. `aside` is cut and shown in the preview; `hidden` was never text.
 * A `seam`, such as a page break, may fall within a word. A `word` is spaced from the word before it, unless `attached`. */
export type ElementRole =
  | Gap
  | 'break'
  | 'seam'
  | 'word'
  | 'attached'
  | 'inline'
  | 'link'
  | 'preformatted'
  | 'main'
  | 'aside'
  | 'hidden';

export interface Element {
  name: string;
  attributes: Record<string, string>;
  parent?: string;
}

/** How one markup language sets out its text. */
export interface Dialect {
  xml: boolean;
  roleOf(element: Element): ElementRole;
  /** For a property that disowns the element it belongs to: that element's name. */
  disowns?(element: Element): string | undefined;
  /** If given, text counts only directly inside this element. */
  textElement?: string;
  /** A mark to write in front of the element's text, and to take out again afterwards. */
  markOf?(element: Element): string | undefined;
  /** If given, a mark lasts for its element, after which that of the element around it is written, or else this. */
  restingMark?: string;
  rewrite?(text: string): string;
}

/** The body text in reading order. Where a page marks its main part, the rest is an aside. */
export function readMarkup(markup: string, dialect: Dialect): Prose {
  const [main, rest, aside, hidden] = [new Writer(), new Writer(), new Writer(), new Writer()];
  const open = [
    {
      name: '',
      role: 'inline' as ElementRole,
      writer: rest,
      preformatted: false,
      link: false,
      mark: dialect.restingMark,
    },
  ];

  const onopentag = (name: string, attributes: Element['attributes']): void => {
    if (open.length > LIMITS.markupNesting)
      throw new UserError(
        'Its markup is nested deeper than the limit of {{limit}} levels. Save it as plain text.',
        { limit: LIMITS.markupNesting },
      );
    const element = { name, attributes, parent: open.at(-1)!.name };
    const disowned = dialect.disowns?.(element);
    const owner = disowned ? open.findLastIndex((outer) => outer.name === disowned) : -1;
    if (owner > 0) for (const outer of open.slice(owner)) outer.writer = aside;

    const role = dialect.roleOf(element);
    const outer = open.at(-1)!;
    let { writer } = outer;
    if (role === 'hidden') writer = hidden;
    else if (role === 'aside' && writer !== hidden) writer = aside;
    else if (role === 'main' && writer === rest) writer = main;
    const mark = dialect.markOf?.(element);
    open.push({
      mark: outer.mark && (mark ?? outer.mark),
      name,
      role,
      writer,
      preformatted: outer.preformatted || role === 'preformatted',
      link: outer.link || role === 'link',
    });
    if (role === 'break') writer.breakLine();
    else if (role === 'seam') writer.breakAfterHyphen();
    else if (role === 'word') writer.beginWord();
    else if (role === 'attached') writer.attach();
    else writer.separate(gapOf(role));
    writer.mark(mark);
  };
  const onclosetag = (): void => {
    if (open.length === 1) return;
    const { role, writer, mark } = open.pop()!;
    if (mark !== open.at(-1)!.mark) writer.mark(open.at(-1)!.mark);
    writer.separate(gapOf(role));
  };
  const ontext = (text: string): void => {
    const { name, writer, ...style } = open.at(-1)!;
    if (writer !== hidden && name === (dialect.textElement ?? name))
      writer.write(dialect.rewrite?.(text) ?? text, style);
  };
  new Parser({ onopentag, onclosetag, ontext }, { xmlMode: dialect.xml, recognizeSelfClosing: true }).end(
    markup,
  );

  const [body, ...cut] = main.isEmpty ? [rest, aside] : [main, rest, aside];
  const { lines, links } = body.finish();
  const text = [links, ...cut.flatMap((writer) => Object.values(writer.finish()))]
    .filter(Boolean)
    .join('\n\n');
  return prose(
    lines,
    text ? [{ reason: notice('Notes, navigation and other matter beside the body text'), text }] : [],
  );
}

/** Takes the names of each role's elements, with spaces between. */
export function rolesOf(names: Partial<Record<ElementRole, string>>): Map<string, ElementRole> {
  return new Map(
    Object.entries(names).flatMap(([role, list]) =>
      list.split(' ').map((name) => [name, role as ElementRole]),
    ),
  );
}

export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

function gapOf(role: ElementRole): Gap | undefined {
  if (
    role === 'inline' ||
    role === 'link' ||
    role === 'hidden' ||
    role === 'seam' ||
    role === 'word' ||
    role === 'attached'
  )
    return undefined;
  if (role === 'preformatted' || role === 'main' || role === 'aside') return 'paragraph';
  return role === 'break' ? 'line' : role;
}
