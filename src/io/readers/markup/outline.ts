import { DomUtils, parseDocument } from 'htmlparser2';
import { localName } from './markup.ts';

type MarkupNode = ReturnType<typeof parseDocument>['children'][number];
const TEXT_NODE = 3;

/** An element of a header or a manifest, which are small enough to hold as a tree. Names are without prefix. */
export class Outline {
  constructor(
    private readonly children: MarkupNode[],
    readonly attributes: Record<string, string> = {},
  ) {}

  each(name: string): Outline[] {
    return DomUtils.findAll((element) => localName(element.name) === name, this.children).map(
      ({ children, attribs }) => new Outline(children, attribs),
    );
  }

  /** The first of that name, or an empty one. */
  within(name: string): Outline {
    return this.each(name)[0] ?? new Outline([]);
  }

  /** With a space between elements, as between a forename and a surname. */
  text(without: string[] = []): string {
    const kept = this.children.filter(
      (node) => !('attribs' in node && without.includes(localName(node.name))),
    );
    return DomUtils.filter(({ nodeType }) => nodeType === TEXT_NODE, kept)
      .map(DomUtils.textContent)
      .join(' ')
      .replace(/\s+/g, ' ')
      .replaceAll(' ,', ',')
      .trim();
  }
}

export function outlineOf(xml: string): Outline {
  return new Outline(parseDocument(xml, { xmlMode: true }).children);
}
