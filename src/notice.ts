/**
 * Words for the user. The English template, with `{{name}}` placeholders, is also the key of its
 * translations, so it is always a literal at the place where it is raised.
 */
export interface Notice {
  template: string;
  values: Record<string, string | number>;
}

export function notice(template: string, values: Notice['values'] = {}): Notice {
  return { template, values };
}

export function inEnglish({ template, values }: Notice): string {
  return template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(values[name]));
}

/** A failure that the user can mend, as opposed to a fault of ours. */
export class UserError extends Error {
  readonly notice: Notice;

  constructor(template: string, values: Notice['values'] = {}) {
    super(inEnglish({ template, values }));
    this.notice = { template, values };
  }
}

const MOST_NAMES_LISTED = 5;

/** The first few names, for a message, and how many more there are. */
export function listNames(names: Iterable<string>): string {
  const all = [...new Set(names)];
  const listed = all.slice(0, MOST_NAMES_LISTED).join(', ');
  return all.length > MOST_NAMES_LISTED ? `${listed} (+${all.length - MOST_NAMES_LISTED})` : listed;
}

/** A notice as it is stored: by a lasting name, so that its wording and translations are free to change. */
export interface Note<Kind extends string = string> {
  kind: Kind;
  values?: Notice['values'];
}

export function wordNote<Kind extends string>(wording: Record<Kind, Notice>, note: Note<Kind>): Notice {
  return notice(wording[note.kind].template, note.values);
}
