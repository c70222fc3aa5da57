import { generateCorpus, toJsonLines } from '../../bench/generated.ts';
import { expect, test } from './fixtures.ts';
import { addTexts, downloadFrom } from './workspace.ts';

const WORKS = generateCorpus(14, 3, 300).map((work, i) => (i === 0 ? { ...work, author: undefined } : work));

test('a saved figure is the same from any window and selection, fits a page, and can be read alone', async ({
  page,
}) => {
  await page.goto('');
  await addTexts(page, { 'corpus.jsonl': toJsonLines(WORKS) });
  await expect(page.getByRole('table', { name: 'Authors' })).toBeVisible();
  await page.goto('#/explore?view=map');
  const saveAt = async (width) => {
    await page.setViewportSize({ width, height: 800 });
    const saver = page.getByRole('button', { name: 'Save “Principal components” as SVG' });
    const { name, buffer } = await downloadFrom(page, saver);
    // Recharts numbers its clipping paths as it makes them.
    return { name, svg: String(buffer).replace(/ (id|clip-path)="[^"]*"/g, '') };
  };
  const wide = await saveAt(1400);
  await page.locator('.mark').first().dispatchEvent('click', { shiftKey: true });
  const narrow = await saveAt(420);
  expect(narrow.svg === wide.svg).toBe(true);
  expect(narrow.name).toMatch(/^principal-components-.*-most-frequent-words-42-texts.*\.svg$/);
  expect(narrow.svg).toContain('width="180.0mm"');

  const viewer = await page.context().newPage();
  await viewer.setContent(narrow.svg);
  const [title, ...rest] = await viewer.locator('svg:not(svg *) > text').allTextContents();
  expect(title).toBe('Principal components');
  expect(rest).toEqual(expect.arrayContaining(['author 13', 'Unknown']));
  expect(rest.join(' ')).toMatch(/most frequent words · 42 texts/);
  expect(await viewer.locator('svg svg text', { hasText: /^work \d+$/ }).count()).toBeGreaterThan(35);

  await page.bringToFront();
  const samples = 'unit=samples&sampleWords=100';
  for (const [view, title, namings] of [
    ['tree&shape=rows', 'Dendrogram', 1],
    ['heat-map', 'Distances in cluster order', 2],
  ]) {
    await page.goto(`#/explore?view=${view}&${samples}`);
    const svg = String(
      (await downloadFrom(page, page.getByRole('button', { name: `Save “${title}” as SVG` }))).buffer,
    );
    expect(Number(/width="180.0mm" height="([\d.]+)mm"/.exec(svg)[1])).toBeLessThanOrEqual(240);
    expect(svg.match(/work 7 · 2</g)).toHaveLength(namings);
  }
});
