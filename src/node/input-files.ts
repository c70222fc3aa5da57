import { existsSync, readFileSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { LIMITS } from '../engine/corpus/limits.ts';
import { byPath, isClutter } from '../io/readers/paths.ts';
import type { InputFile } from '../io/readers/source.ts';
import { UserError } from '../notice.ts';

export interface LocalFile extends InputFile {
  /** Where it is on the disk. */
  location: string;
  beside(name: string): LocalFile | undefined;
}

/** The files that the arguments name, with the paths that they would have if dropped on the page. */
export function inputFiles(paths: readonly string[]): LocalFile[] {
  const given = paths.map((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new UserError('{{path}}: there is no such file or folder.', { path });
    return { path: resolve(path), stats };
  });
  // A pattern such as corpus/*/*.txt names the files of sibling folders, and means the folders too.
  const parents = new Set(given.filter(({ stats }) => !stats.isDirectory()).map(({ path }) => dirname(path)));
  const inSiblings = parents.size > 1 && new Set([...parents].map(dirname)).size === 1;
  return given.flatMap(({ path, stats }) => {
    if (stats.isDirectory()) return filesUnder(path).sort(byPath);
    const name = inSiblings ? `${basename(dirname(path))}/${basename(path)}` : basename(path);
    return [fileAt(path, name, stats.size)];
  });
}

function filesUnder(root: string): LocalFile[] {
  const files: LocalFile[] = [];
  const visit = (location: string, path: string, above: string[]): void => {
    const stats = statSync(location);
    if (stats.isFile()) files.push(fileAt(location, path, stats.size));
    if (!stats.isDirectory()) return;
    const real = realpathSync(location);
    // A link can lead back to a folder above it.
    if (above.includes(real)) return;
    const names = readdirSync(location).filter((name) => !isClutter(name));
    if (names.length === 0) files.push(fileAt(location, `${path}/`, 0));
    for (const name of names) {
      if (files.length > LIMITS.entries) return;
      try {
        visit(join(location, name), `${path}/${name}`, [...above, real]);
      } catch {
        // Reading it fails in the same way, and is reported with the other files' problems.
        files.push(fileAt(join(location, name), `${path}/${name}`, 0));
      }
    }
  };
  // A hidden folder that is asked for by name is no clutter.
  visit(root, basename(root).replace(/^\.+/, ''), []);
  if (files.length > LIMITS.entries)
    throw new UserError('{{root}}: it holds more than the limit of {{limit}} files.', {
      root,
      limit: LIMITS.entries,
    });
  return files;
}

function fileAt(location: string, path: string, size: number): LocalFile {
  return {
    path,
    location,
    size,
    bytes: () => readFileSync(location),
    beside: (name) => fileBeside(location, path, name),
  };
}

/** A table that came from someone else must not reach the files outside its own folder. */
function fileBeside(location: string, path: string, name: string): LocalFile | undefined {
  const folder = realpathSync(dirname(location));
  const named = resolve(folder, name.replaceAll('\\', '/'));
  if (!existsSync(named) || !realpathSync(named).startsWith(join(folder, sep))) return undefined;
  const stats = statSync(named);
  const inner = relative(folder, named).replaceAll(sep, '/');
  return stats.isFile()
    ? fileAt(
        named,
        path.replace(/[^/]*$/, () => inner),
        stats.size,
      )
    : undefined;
}
