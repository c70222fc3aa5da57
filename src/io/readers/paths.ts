/** What operating systems, editors and version control leave among people's files. */
const CLUTTER = /(?:^|\/)(?:\.[^/.][^/]*|__MACOSX|Thumbs\.db|desktop\.ini|~\$[^/]*)(?:\/|$)/i;
const EXTENSION = /(?<=.)\.([a-z][a-z\d]{0,7})$/i;

export function isClutter(path: string): boolean {
  return CLUTTER.test(path);
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** In lower case and without the dot; empty if there is none. */
export function extensionOf(path: string): string {
  return EXTENSION.exec(fileNameOf(path))?.[1].toLowerCase() ?? '';
}

export function stemOf(path: string): string {
  return withoutExtension(fileNameOf(path));
}

export function withoutExtension(path: string): string {
  return path.replace(EXTENSION, '');
}

/** The path of the second, third… file of one name: `essay (2).txt`. */
export function numberedPath(path: string, copy: number): string {
  const stem = path.replace(EXTENSION, '');
  return copy === 1 ? path : `${stem} (${copy})${path.slice(stem.length)}`;
}

export function foldersOf(path: string): string[] {
  return path.split('/').slice(0, -1).filter(Boolean);
}

/** How many leading folders all the lists have in common. */
export function sharedDepth(lists: readonly string[][]): number {
  let depth = 0;
  while (depth < (lists[0]?.length ?? 0) && lists.every((list) => list[depth] === lists[0][depth])) depth++;
  return depth;
}

/** One order for a folder and for its archive, on any system. */
export function byPath(a: { path: string }, b: { path: string }): number {
  return a.path < b.path ? -1 : Number(a.path > b.path);
}

/** The folder or archive that holds them all, or else the first of them. */
export function nameOfDrop(paths: string[]): string {
  const folders = paths.map(foldersOf);
  if (sharedDepth(folders) > 0) return folders[0][0].replace(/\.zip$/i, '');
  const first = folders[0][0] ?? stemOf(paths[0]);
  return paths.length > 1 ? `${first}, …` : first;
}
