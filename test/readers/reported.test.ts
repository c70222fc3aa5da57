import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inputFiles } from '../../src/node/input-files.ts';
import { loadCatalogue } from '../../src/project/corpus.ts';
import { projectOf } from '../storage/projects.ts';
import { inspect } from './inspect.ts';
import { summaryOf } from './summary.ts';
import EXPECTED from './fixtures/reported/expected.json';

const CASES = Object.entries(EXPECTED);

/** Each folder holds files as a user reported them. Where `orMessage` is given, a message that matches will do. */
test.each(CASES)('%s', async (name, { inspect: given, orMessage, ...expected }) => {
  const inFolder = (word) => join(import.meta.dirname, 'fixtures/reported', name, word);
  const words = given.map((word) => (existsSync(inFolder(word)) ? inFolder(word) : word));
  const { stdout, stderr } = await inspect(...words, '--json');
  const { documents, problems, findings } = JSON.parse(stdout);
  const said = [stderr, ...[...problems, ...findings].map(({ message }) => message)].join('\n');
  const isTold = orMessage !== undefined && new RegExp(orMessage, 'i').test(said);
  const needsMessage = isTold || Object.keys(expected).length === 0;
  expect({ isTold, ...summaryOf(documents, expected.opening, findings) }).toMatchObject(
    needsMessage ? { isTold: true } : expected,
  );
});

test.each(CASES.map(([name]) => name))(
  '%s gives a project the labels and words that it gives the command',
  async (name) => {
    const folder = join(import.meta.dirname, 'fixtures/reported', name);
    const { documents } = JSON.parse((await inspect(folder, '--json')).stdout);
    const project = await projectOf(
      Object.fromEntries(inputFiles([folder]).map((file) => [file.path, file.bytes()])),
    );
    const outline = ({ author, work, words }) => [author, work, words];
    expect((await loadCatalogue(project)).documents.map(outline)).toEqual(documents.map(outline));
  },
);
