/** HTML that is safe to insert. Only `markup` makes it, so a user's text cannot be taken for it. */
class Markup {
  constructor(readonly source: string) {}
}
export type { Markup };

type Insertion = Markup | string | number | null | false | Insertion[];

/** A template tag that escapes everything put into it, except other markup. */
export function markup(parts: TemplateStringsArray, ...contents: Insertion[]): Markup {
  return new Markup(String.raw({ raw: parts }, ...contents.map(render)));
}

function render(content: Insertion): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(render).join('');
  if (content === null || content === false) return '';
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
