import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Papa from 'papaparse';
import { generateCorpus, toJsonLines } from '../../bench/generated.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { addTexts, downloadFrom, expectTrained, testOnProject } from './workspace.ts';

const AUTHORS = ['রবীন্দ্রনাথ ঠাকুর', 'Ann', '=<b>&'];
const WORKS = generateCorpus(3, 5, 2400).map((document, i) => ({
  ...document,
  author: AUTHORS[i % 3],
  fields: { shelf: i < 2 ? 'top' : 'bottom' },
  text: document.text.replaceAll('o', ['o', 'ou', 'oh'][i % 3]),
  work: i % 3 === 0 ? `দীর্ঘ শিরোনামের একটি গ্রন্থ ${i}` : document.work,
}));
const [KNOWN, UNSEEN] = [WORKS.slice(0, 12), WORKS.slice(12)];
const CHARTS = [
  'tree',
  'tree&shape=circle',
  'tree&tree=consensus',
  'tree&tree=consensus&shape=circle',
  'map',
  'map&projection=mds',
  'network',
  'heat-map',
  'scatter&plots=study',
  'words',
  'concordance&query=be',
];

const button = (page, name) => page.getByRole('button', { name });
const choose = (page, label, value) => page.getByLabel(label, { exact: true }).selectOption(value);
const save = async (page, name) => (await downloadFrom(page, button(page, name).first())).buffer;
const saveRows = async (page, name) =>
  Papa.parse(String(await save(page, name)), { header: true, skipEmptyLines: true }).data;

const onKnown = testOnProject({ 'corpus.jsonl': toJsonLines(KNOWN) });

async function open(page, texts) {
  await page.goto('');
  await addTexts(page, texts);
  await expect(page.getByRole('table', { name: 'Authors' })).toBeVisible();
}

async function show(page, view) {
  await page.goto(`#/explore?view=${view}`);
  await expect(page.getByRole('tabpanel').locator('.outcome').first()).toBeVisible();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
}

/** How dark a picture is on the whole, as a browser shows it. */
async function inkOf(viewer, type, bytes) {
  await viewer.setContent(`<img width="1200" src="data:${type};base64,${bytes.toString('base64')}">`);
  const shown = await viewer.locator('img').screenshot();
  return viewer.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    return context
      .getImageData(0, 0, bitmap.width, bitmap.height)
      .data.reduce((ink, value) => ink + 255 - value, 0);
  }, shown.toString('base64'));
}

/** Labels that leave their drawing, and upright ones that run into each other. */
function findBadLabels() {
  return [...document.querySelectorAll('.chart svg')].flatMap((svg) => {
    const frame = svg.getBoundingClientRect();
    const labels = [...svg.querySelectorAll('text')].map((text) => {
      const { left, right, top, height } = text.getBoundingClientRect();
      // A line's box is taller than its letters.
      const [above, below] = [top + 0.25 * height, top + 0.75 * height];
      return { text: text.textContent, left, right, above, below, isUpright: text.getCTM().b === 0 };
    });
    const isCut = (a) =>
      a.left < frame.left - 1 || a.right > frame.right + 1 || a.above < frame.top || a.below > frame.bottom;
    const meet = (a, b) =>
      a !== b &&
      a.isUpright &&
      b.isUpright &&
      a.left < b.right &&
      b.left < a.right &&
      a.above < b.below &&
      b.above < a.below;
    return labels.filter((a) => isCut(a) || labels.some((b) => meet(a, b))).map(({ text }) => text);
  });
}

onKnown(
  'every chart is drawn with its labels apart and whole, on a desk and on a phone',
  async ({ page }) => {
    for (const width of [1280, 360]) {
      await page.setViewportSize({ width, height: 800 });
      for (const chart of CHARTS) {
        await show(page, chart);
        await expect(page.locator('.chart text').first()).toBeAttached();
        await expect.poll(() => page.evaluate(findBadLabels), `${chart} at ${width}`).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), chart).toBe(width);
      }
    }
  },
);

onKnown('the panels are accessible', async ({ page }) => {
  for (const view of [
    'tree',
    'map',
    'heat-map',
    'scatter',
    'words',
    'concordance&query=be',
    'counts',
    'features',
    'measures',
  ]) {
    await show(page, view);
    await expectAccessible(page);
  }
});

onKnown('settings live in the address, and a selection follows from chart to chart', async ({ page }) => {
  await show(page, 'tree');
  await choose(page, 'Distance', 'burrows');
  await page.getByLabel('Most frequent').fill('300');
  await page.reload();
  await expect(page.getByRole('figure')).toContainText('Burrows’s Delta · 300 most frequent words');

  await page.locator('.item-label', { hasText: 'work 4' }).click({ modifiers: ['Shift'] });
  await page.getByRole('tab', { name: 'Network' }).click();
  await expect(page.getByRole('figure', { name: 'Neighbour network' })).toContainText('Burrows’s Delta');
  await expect(page.locator('.mark.selected')).toHaveAttribute('data-tip', /^Ann: work 4\n/);
  await page.locator('.plot-labels').getByText('Ann').click();
  await expect(page.locator('.mark.selected')).toHaveCount(4);

  await page.locator('.mark[data-tip^="Ann: work 7"]').dispatchEvent('click');
  await expect(page.getByRole('dialog')).toContainText(KNOWN[7].text.slice(0, 200));
  await page.keyboard.press('Escape');
  await page.goBack();
  await expect(page.getByRole('figure', { name: 'Dendrogram' })).toBeVisible();
});

onKnown('a tree and a network say what they show, and save as pictures and as data', async ({ page }) => {
  await show(page, 'tree');
  const svg = String(await save(page, 'Save “Dendrogram” as SVG'));
  expect(svg).toContain(AUTHORS[0]);
  expect(svg).toContain('=&lt;b&gt;&amp;');
  expect(svg).toMatch(/font-family:'Noto Sans Bengali'[^}]*url\(data:/);
  expect(svg).not.toMatch(/var\(--|color-mix/);
  const png = await save(page, 'Save “Dendrogram” as PNG');
  expect(png.readUInt32BE(16)).toBe(3 * /viewBox="\S+ \S+ (\d+)/.exec(svg)[1]);
  expect(png.readUInt32BE(png.indexOf('pHYs') + 4)).toBe(Math.round(png.readUInt32BE(16) / 0.18));
  const viewer = await page.context().newPage();
  const [drawn, saved] = [
    await inkOf(viewer, 'image/svg+xml', Buffer.from(svg)),
    await inkOf(viewer, 'image/png', png),
  ];
  expect(saved / drawn).toBeCloseTo(1, 1);
  await viewer.close();
  expect(String(await save(page, 'Save as Newick')).match(/'Ann_work \d+':[\d.]+/g)).toHaveLength(4);

  await show(page, 'network&k=1');
  await expect(page.getByRole('figure')).toContainText(/12 texts · 2,\d{3}(–2,\d{3})? words each/);
  await expect(page.locator('.legend')).toContainText('Tie between different colours');
  const edges = await saveRows(page, 'Save edges for Gephi');
  expect(edges.length).toBeGreaterThanOrEqual(6);
  for (const { Source, Target } of edges) expect(Source.split('_')[0]).toBe(Target.split('_')[0]);
});

onKnown('a pasted text is a point of the CNG plot, and a pattern is previewed', async ({ page }) => {
  await show(page, 'scatter');
  // Works of several authors may bear one name.
  await expect(page.getByRole('table', { name: 'Clusters by k' })).toContainText('Ann: work 1');
  await expect(page.getByLabel('Select Ann: work 1', { exact: true })).toBeVisible();
  await choose(page, 'Reference', { label: 'Ann' });
  await page.getByLabel('Paste a text to see it as a point').fill(UNSEEN[1].text);
  await expect(page.locator('.mark[data-tip^="Pasted text"]')).toBeVisible();
  const distance = (row) => Number(row['3-gram distance to Ann']);
  const rows = (await saveRows(page, 'Save “CNG distances” as CSV')).sort(
    (a, b) => distance(a) - distance(b),
  );
  expect(
    rows
      .slice(0, 5)
      .map(({ Author }) => Author)
      .sort(),
  ).toEqual(['', 'Ann', 'Ann', 'Ann', 'Ann']);

  await page.getByText('More settings (').click();
  await page.getByLabel('Drop lines that match').fill('^\\w');
  await expect(page.getByText('1 line of this text is dropped.')).toBeVisible();
  await page.getByLabel('Drop lines that match').fill('(');
  await expect(page.getByText('is not a regular expression')).toBeVisible();
  await expect(button(page, 'Apply to all texts')).toBeDisabled();
});

test('counts are searched and saved, and a word opens in its lines and then its text', async ({ page }) => {
  await open(page, { 'Ann_a.txt': 'আমি ভাত খাই। আমি ভাত রাঁধি।', 'Bob_b.txt': 'তুমি ভাত খাও।' });
  await show(page, 'counts&kind=pairs');
  await page.getByLabel('Search').fill('আমি');
  await expect(page.getByText('2 of them match the search.')).toBeVisible();
  const rows = await saveRows(page, 'Save “Word pairs of Ann” as CSV');
  expect(rows.map(({ Entry, Count }) => [Entry, Count])).toEqual([
    ['আমি ভাত', '2'],
    ['খাই আমি', '1'],
  ]);

  await page.getByRole('table').getByText('আমি ভাত').click();
  await expect(page.getByText('2 matches in the corpus.')).toBeVisible();
  await button(page, 'আমি ভাত').last().click();
  await expect(page.getByRole('dialog').locator('mark')).toHaveText('আমি ভাত');
});

onKnown('the command under a chart gives its numbers, with CNG’s one default', async ({ page }, testInfo) => {
  const corpus = testInfo.outputPath('corpus.jsonl');
  writeFileSync(corpus, toJsonLines(KNOWN));
  await show(page, 'tree');
  await choose(page, 'Distance', 'cng');
  await expect(page.getByLabel('Most frequent')).toHaveValue('2000');
  await expect(page.getByRole('figure')).toContainText('most frequent character 3-grams');
  await page.getByText('Reproduce this result').click();
  const command = await page.locator('.command-line code').textContent();
  expect(command).toBe('lekhok cluster corpus.jsonl --measure cng');
  const args = [resolve('dist/node/lekhok.js'), ...command.split(' ').slice(1), '--format', 'newick'];
  const printed = execFileSync(process.execPath, args, { cwd: dirname(corpus), encoding: 'utf8' });
  expect(String(await save(page, 'Save as Newick'))).toBe(printed);
});

onKnown(
  'Explore is as it was left but for a lost name, and an arrow key adds nobody to a group',
  async ({ page }) => {
    await show(page, 'words&keyness=eder-zeta&except=Renamed');
    await expect(page.getByText('taken out of the settings: Renamed.')).toBeVisible();
    await page.getByLabel('Second group', { exact: true }).press('ArrowDown');
    await expect(button(page, /^Remove/)).toHaveCount(0);
    await choose(page, 'Second group', 'Ann');
    await button(page, 'Add to “Second group”').click();
    await page.getByRole('link', { name: 'Corpus', exact: true }).click();
    await page.getByRole('link', { name: 'Explore', exact: true }).click();
    await expect(button(page, 'Remove Ann')).toBeVisible();
    await expect(page.getByRole('figure')).toContainText('Eder’s Zeta');
  },
);

onKnown('a pattern that would never end is stopped, and Explore goes on', async ({ page }) => {
  await show(page, `tree&dropLines=${encodeURIComponent('^(\\w+\\s?)+:$')}`);
  await expect(page.getByText('A repeat inside a repeat')).toBeVisible();
  await show(page, 'tree');
  await expect(page.getByRole('figure', { name: 'Dendrogram' })).toBeVisible();
});

test('a saved concordance has every line in the order shown, and a bookmark’s n-grams are characters', async ({
  page,
}) => {
  await open(page, { 'Ann_a.txt': `${'the cat. '.repeat(2499)}A cat`, 'Bob_b.txt': 'the dog' });
  await show(page, 'tree&ngram=2');
  await expect(page.getByRole('figure')).toContainText('character 2-grams');
  await show(page, 'concordance&query=cat');
  await button(page, 'Before').click();
  await expect(page.locator('.context.before').first()).toHaveText(/A $/);
  const rows = await saveRows(page, 'Save “Concordance” as CSV');
  expect(rows).toHaveLength(2500);
  expect(rows[0].Before).toMatch(/A $/);
});

onKnown(
  'a timeline marks a spliced passage and shows its evidence, here and in Attribute',
  async ({ page }) => {
    await page.goto('');
    await expectTrained(page);
    const words = (i) => UNSEEN[i].text.split(' ');
    const spliced = [words(1).slice(0, 1200), words(0).slice(0, 2000), words(1).slice(1200)].flat().join(' ');
    const hands = page.getByRole('table', { name: 'Likely hands' }).locator('tbody tr');
    const expected = [/^11,200Ann/, new RegExp(`^1,2013,200${AUTHORS[0]}.*1,1511,251$`), /^3,2014,400Ann/];
    await page.getByLabel('Text to attribute').fill(spliced);
    await page.goto('#/attribute');
    await expect(hands).toHaveText(expected);

    await show(page, 'timeline');
    await page.getByLabel('Or paste a long text').fill(spliced);
    await expect(hands).toHaveText(expected);
    await page.locator('.plot-area').click();
    await expect(
      page.locator('section', { has: page.getByRole('heading', { name: /^Words [\d,]+ to/ }) }).last(),
    ).toContainText(words(0).slice(1000, 1010).join(' '));
    await expect(page.getByRole('heading', { name: /^Words [\d,]+ to/ })).toBeInViewport();
    await expect(page.getByRole('figure')).toContainText(`“${words(1).slice(0, 3).join(' ')}`);

    await show(page, 'timeline&window=1000&step=500');
    await expect(page.getByRole('figure')).toContainText('Windows of 1,000 words, every 500');
    await page.getByText('Reproduce this result').click();
    await expect(page.getByRole('figure')).toContainText('text.txt --window 1000 --step 500');
    expect(await saveRows(page, 'Save “Timeline” as CSV')).toHaveLength(8);

    await page.getByLabel('Or paste a long text').clear();
    await choose(page, 'Text from the corpus', 'shelf=top');
    await expect(page.getByText('The model has learned from this text')).toBeVisible();
    await expect(page.getByRole('figure')).toContainText('shelf=top · ');
  },
);

test('with one text, or with identical ones, a chart says so', async ({ page }) => {
  await open(page, { 'Ann_a.txt': 'the cat sat' });
  for (const view of ['tree', 'map', 'network', 'heat-map']) {
    await show(page, view);
    await expect(page.getByRole('tabpanel')).toContainText('This needs at least 2 texts');
  }
  await page.goto('#/corpus');
  await addTexts(page, { 'Bob_b.txt': 'The cat sat.' });
  await expect(page.getByRole('table', { name: 'Authors' })).toContainText('Bob');
  for (const view of ['tree', 'map', 'network', 'heat-map']) {
    await show(page, view);
    await expect(page.getByRole('tabpanel')).toContainText('Nothing tells these texts apart');
    await expect(page.locator('.chart text', { hasText: 'Bob' }).first()).toBeVisible();
    expect(await page.getByRole('tabpanel').innerHTML()).not.toMatch(/NaN|Infinity/);
  }
});
