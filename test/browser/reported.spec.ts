import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { scriptOf } from '../../src/engine/text/script.ts';
import { formOf } from '../../src/engine/text/tokens.ts';
import { summaryOf } from '../readers/summary.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { addTexts, downloadFrom, dragFiles } from './workspace.ts';

const FOLDER = join(import.meta.dirname, '../readers/fixtures/reported');
const EXPECTED = JSON.parse(readFileSync(join(FOLDER, 'expected.json'), 'utf8'));

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function openFile(page, name) {
  await page.getByText('Files, with their encodings').click();
  await button(page.getByRole('table', { name: 'Files' }), name).click();
}

/** Reads one case in the open, empty project, and checks the documents that the page exports. */
async function check(page, name, { inspect: [path, flag, value], orMessage, kept, ...expected }) {
  // A page cannot open the files that a table names, so they are dropped with it.
  const dropped = name === 'manifest-csv' ? [path, 'texts'] : [path];
  await dragFiles(
    page,
    button(page, 'Choose files'),
    dropped.map((file) => join(FOLDER, name, file)),
  );
  await expect(page.getByText('Files, with their encodings')).toBeVisible();
  let steps = 1;
  if (flag === '--encoding') {
    await openFile(page, path);
    await page.getByRole('dialog').getByLabel('Encoding').selectOption(value);
    await expect(page.getByRole('dialog')).toContainText(expected.opening.split(' ')[1]);
    await button(page, 'Done').click();
    steps++;
  } else if (value === 'metadata') {
    await page.getByLabel(/^Authors in .* come from/).selectOption(value);
    await expect(page.getByText('Chose how files are labelled')).toBeVisible();
    steps++;
  }
  if (kept) {
    await expect(page.getByRole('heading', { name: 'Authors with a single work' })).toBeVisible();
    await expect(page.getByText('Kept out of training')).toHaveCount(0);
  }

  const { buffer } = await downloadFrom(page, page.getByRole('button', { name: 'as JSON Lines' }));
  const lexicon = new Lexicon();
  const documents = `${buffer}`
    .trim()
    .split('\n')
    .map((line) => {
      const { text, ...labels } = JSON.parse(line);
      const tokens = lexicon.tokenise(text);
      const opening = Array.from(tokens, (token) => lexicon.forms.name(formOf(token)));
      return { ...labels, words: lexicon.countWords(tokens), script: scriptOf(lexicon, tokens), opening };
    });
  const summary = summaryOf(documents, expected.opening);
  const keys = Object.keys(expected);
  const isRight = keys.length > 0 && keys.every((key) => `${summary[key]}` === `${expected[key]}`);
  if (isRight || !orMessage) expect(summary).toMatchObject(expected);
  else
    await expect(
      page
        .locator('.callout')
        .filter({ hasText: new RegExp(orMessage, 'i') })
        .first(),
    ).toBeVisible();
  for (; steps > 0; steps--) await button(page, 'Undo').click();
  await expect(page.getByText('Files, with their encodings')).toHaveCount(0);
}

// The unit tests put every case through a project. A page adds only the drop, and each format's own bundle.
test('a reported case of each format and setting is read rightly', async ({ page }) => {
  const kindOf = ([path, flag]) => `${extname(path)} ${flag}`;
  const kinds = new Map(Object.keys(EXPECTED).map((name) => [kindOf(EXPECTED[name].inspect), name]));
  await page.goto('#/corpus');
  for (const name of kinds.values()) await test.step(name, () => check(page, name, EXPECTED[name]));
});

test('a play is split by scene, and what is not prose is put back', async ({ page }) => {
  const scene = (line) => `<div type="scene"><sp><speaker>Mira</speaker><l>${line}</l></sp></div>`;
  await page.goto('#/corpus');
  await addTexts(page, {
    'Hale_Play.xml': `<TEI><text><div type="act">${scene('It rains')}${scene('We row')}</div></text></TEI>`,
    'Sen_Counts.txt': 'the 512\nriver 30\n'.repeat(9),
  });
  await openFile(page, 'Hale_Play.xml');
  await page.getByLabel('What a TEI play gives').selectOption('by-scene');
  await expect(page.getByLabel('What a TEI play gives')).toHaveValue('by-scene');
  await expectAccessible(page);
  await button(page, 'Done').click();
  const rows = page.getByRole('table', { name: 'Documents' }).locator('tbody tr');
  await expect(rows).toHaveText([/scene: 1.*Hale/, /scene: 2.*Hale/, /Kept out of training/]);
  await button(page, 'Train on it anyway').click();
  await expect(rows.last()).not.toContainText('Kept out of training');
});
