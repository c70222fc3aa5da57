/**
 * Writes the licence of every package that the build bundles. Vite's own list leaves out workers and fonts,
 * so this one starts from docs/credits.md, which a test keeps complete.
 */
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** For what a package has taken from others. */
const FURTHER_NOTICES: Record<string, string[]> = {
  'pdfjs-dist': ['cmaps/LICENSE'],
  stopword: ['dist/3rd-party.txt'],
};

const credits = readFileSync('docs/credits.md', 'utf8');
const [, modelTerms] = /^## The books of the ready-made model\s+(.+)/m.exec(credits)!;
const credited = credits.matchAll(/^\| `([^`]+)`/gm);
const folders = new Set(Array.from(credited, ([, name]) => join('node_modules', name)));
const sections = [
  `Lekhok\n\n${readFileSync('LICENSE', 'utf8')}`,
  `The ready-made model of twelve Bengali authors\n\n${modelTerms}\n`,
];

for (const folder of folders) {
  const { name, version, license, dependencies = {} } = JSON.parse(read(folder, 'package.json'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const texts = [...files, ...(FURTHER_NOTICES[name] ?? [])].map((file) => read(folder, file));
  sections.push([`${name} ${version} (${license})`, ...texts].join('\n\n'));
  for (const needed of Object.keys(dependencies).filter((other) => !other.startsWith('@types/'))) {
    folders.add([join(folder, 'node_modules', needed), join('node_modules', needed)].find(existsSync)!);
  }
}
// The mark tells a browser the encoding, on a host that does not.
writeFileSync('public/licences.txt', `\uFEFF${sections.join(`\n${'='.repeat(80)}\n\n`)}`);

function read(folder: string, file: string): string {
  return readFileSync(join(folder, file), 'utf8');
}
