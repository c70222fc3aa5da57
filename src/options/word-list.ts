/** The entries of a list: one a line or, on a single line, with commas between. `#` begins a comment line. */
export function entriesOf(list: string): string[] {
  const lines = list.trim().split(/[\r\n]+/);
  const entries = lines.length > 1 ? lines.filter((line) => !line.startsWith('#')) : lines[0].split(',');
  return entries.map((entry) => entry.trim()).filter(Boolean);
}

/** The same entries as one argument of a command. It has a comma, which tells it from the name of a file. */
export function listAsArgument(list: string): string {
  const entries = entriesOf(list);
  return entries.some((entry) => entry.includes(',')) ? list : entries.map((entry) => `${entry},`).join('');
}
