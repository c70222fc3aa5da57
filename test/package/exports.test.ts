import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../../dist/node/index.js';

const MANUAL = readFileSync('docs/library.md', 'utf8');
const namesIn = (text) => Array.from(text.matchAll(/`(?:new )?(\w+)[`(]/g), ([, name]) => name);

test('the package exports every job of its manual, and nothing that the manual does not name', () => {
  const jobs = namesIn(
    MANUAL.slice(MANUAL.indexOf('## Jobs'))
      .match(/^\|[^|]*/gm)
      .join(),
  );
  expect(jobs).toContain('trainModel');
  expect(jobs.filter((name) => !(name in library))).toEqual([]);
  expect(Object.keys(library).filter((name) => !namesIn(MANUAL).includes(name))).toEqual([]);
});
