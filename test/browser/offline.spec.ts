import { once } from 'node:events';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { expect, test as base, textFiles } from './fixtures.ts';
import { FORMAL, SCREENS, addCorpus, expectAnswer, openScreen, textBox, verdict } from './main-job.ts';

const FOLDER = '/class/lekhok';

/** A plain static host with the app in a sub-folder. It notes every request, and can publish a new version. */
const test = base.extend({
  serviceWorkers: 'allow',
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, run) => {
    const files = sirv('dist/app', { dev: true });
    const host = { requests: [], version: 1 };
    const server = createServer((request, response) => {
      host.requests.push(`${request.method} ${request.url}`);
      if (!request.url.startsWith(FOLDER)) return response.writeHead(404).end();
      request.url = request.url.slice(FOLDER.length);
      if (request.url !== '/sw.js') return files(request, response);
      response.setHeader('Content-Type', 'text/javascript');
      response.end(`${readFileSync('dist/app/sw.js')}\n// ${host.version}`);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    host.url = `http://127.0.0.1:${server.address().port}${FOLDER}/`;
    host.stop = () => server.close().closeAllConnections();
    await run(host);
    host.stop();
  },
});

const pathOf = (request) => request.replace(`GET ${FOLDER}`, 'dist/app');

async function visit(page, host) {
  await page.goto(host.url);
  await expect(page.getByText('It also works offline now.')).toBeVisible();
}

async function doEverything(page) {
  await page.getByRole('button', { name: /Bengali styles/ }).click();
  await expectAnswer(page);
  for (const screen of SCREENS) {
    await openScreen(page, screen);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await openScreen(page, 'attribute');
  await page
    .getByLabel('Files to attribute')
    .setInputFiles(textFiles({ 'page.html': `<p>${FORMAL.text}</p>` }));
  await expect(page.getByRole('row', { name: 'page' })).toContainText(FORMAL.author);
  await page.getByRole('button', { name: 'বাংলা', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('লেখক নির্ণয়');
}

test('after one visit everything works with the server stopped, and asks only for the app’s own files', async ({
  page,
  context,
  host,
}) => {
  const requests = [];
  context.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  await visit(page, host);
  host.stop();
  await page.reload();
  await doEverything(page);
  const isFileOfTheApp = (request) => existsSync(request.replace(`GET ${host.url}`, 'dist/app/'));
  expect(requests.length).toBeGreaterThan(20);
  expect(requests.filter((request) => !isFileOfTheApp(request))).toEqual([]);
  expect(host.requests.filter((request) => !existsSync(pathOf(request)))).toEqual([]);
});

test('a first visit caches every file but the ready-made model, and starts the workers of an answer', async ({
  page,
  host,
}) => {
  await visit(page, host);
  await expect.poll(() => page.workers().length).toBe(3);
  const cached = await page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
  });
  const built = readdirSync('dist/app', { recursive: true }).filter(
    (path) => /\.\w+$/.test(path) && path !== 'sw.js' && !path.endsWith('.lekhok-model'),
  );
  expect(cached.toSorted()).toEqual(built.map((path) => `${FOLDER}/${path}`).sort());
});

test('the ready-made model is fetched only when chosen, and then works offline', async ({ page, host }) => {
  const downloads = () => host.requests.filter((request) => request.endsWith('.lekhok-model'));
  const choose = () => page.getByRole('button', { name: 'Twelve Bengali authors A ready-made' }).click();
  await visit(page, host);
  expect(downloads()).toHaveLength(0);
  await choose();
  await page.getByRole('button', { name: 'Try a text' }).waitFor();
  expect(downloads()).toHaveLength(1);

  host.stop();
  await page.reload();
  await page.getByRole('button', { name: 'Projects' }).click();
  await page.getByRole('button', { name: 'Untitled project' }).click();
  await choose();
  await page.getByRole('button', { name: 'Try a text' }).click();
  await expect(verdict(page)).toContainText('শরৎচন্দ্র');
});

test('the page’s policy stops a request to another origin', async ({ context, baseURL, host }) => {
  const page = await context.newPage();
  await page.goto(host.url);
  const outcome = await page.evaluate(
    (other) =>
      fetch(other, { mode: 'no-cors' }).then(
        () => 'sent',
        () => 'stopped',
      ),
    baseURL,
  );
  expect(outcome).toBe('stopped');
});

test('an update waits for the user and for other tabs, and keeps the model', async ({
  page,
  context,
  host,
}) => {
  await visit(page, host);
  await addCorpus(page);
  host.version++;
  await page.reload();
  await expectAnswer(page);
  const update = page.getByRole('button', { name: 'Update' });
  await expect(update).toBeVisible();
  await expect(textBox(page)).toHaveValue(FORMAL.text);

  const other = await context.newPage();
  await visit(other, host);
  await update.click();
  await expect(page.getByText('open in another tab')).toBeVisible();
  await other.close();
  await Promise.all([page.waitForEvent('load'), update.click()]);
  await expectAnswer(page);
  await expect(update).toHaveCount(0);
});

test.describe('without the cache', () => {
  test.use({ serviceWorkers: 'block' });

  test('the drop zone works within 200 kB of compressed script', async ({ page, host }) => {
    await page.goto(host.url);
    await page.getByLabel('Add files').waitFor({ state: 'attached' });
    const scripts = new Set(host.requests.filter((request) => request.endsWith('.js')));
    const bytes = [...scripts].map((request) => gzipSync(readFileSync(pathOf(request))).length);
    expect(bytes.reduce((total, size) => total + size)).toBeLessThanOrEqual(200_000);
  });
});
