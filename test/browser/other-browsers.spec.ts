import { toJsonLines } from '../../bench/generated.ts';
import { encodeModel, trainModel } from '../../dist/node/index.js';
import { UNSPACED_CORPUS, UNSPACED_TEXT } from '../text/unspaced-texts.ts';
import { generateCase } from '../verification/material.ts';
import { BROWSERS } from './drivers.ts';
import { expect, test as base } from './fixtures.ts';
import { BENGALI_CORPUS, FORMAL } from './main-job.ts';

for (const [browser, { isHere, open }] of Object.entries(BROWSERS)) {
  const test = base.extend({
    user: async ({ baseURL }, run) => {
      const tab = await open();
      try {
        await run(await userOf(tab, baseURL));
      } finally {
        await tab.close();
      }
    },
  });

  test.describe(`in ${browser}`, () => {
    test.skip(!isHere, 'Needs the programs that scripts/browsers.ts looks for');

    test('Verify, the main job, Evaluate and Explore work', async ({ user }) => {
      const { known, own, reference } = generateCase();
      await user.visit('verify');
      await user.add('Add known texts', 'known.txt', known[0].text);
      await user.add('Add the questioned text', 'questioned.txt', own.text);
      await user.add('Add a reference corpus', 'others.jsonl', toJsonLines(reference));
      await user.click('Weigh the evidence');
      await user.sees('h2, h3', 'support for the same author');

      await user.visit('corpus');
      await user.add('Add files', 'corpus.jsonl', BENGALI_CORPUS);
      await user.paste(FORMAL.text);
      await user.sees('[aria-label=Verdict] bdi', FORMAL.author);
      await user.sees('button', 'Export the model');

      await user.visit('attribute');
      await user.reload();
      await user.paste(FORMAL.text);
      await user.sees('[aria-label=Verdict] bdi', FORMAL.author);
      await user.sees('.shaded .prose .for-first');
      await user.sees('figure svg rect');

      await user.visit('evaluate');
      await user.click('Run the evaluation');
      await user.sees('figure h2', 'Confusion matrix');

      for (const [view, title] of Object.entries(VIEWS)) {
        await user.visit(`explore?view=${view}`);
        await user.sees('.outcome h2', title);
      }
      expect(await user.faults()).toEqual([]);
    });

    test('a model answers Chinese, Japanese and Thai as it does in Chromium', async ({
      user,
      page,
      baseURL,
    }) => {
      const model = encodeModel(await trainModel(UNSPACED_CORPUS));
      const answers = [];
      for (const reader of [user, await userOf(page, baseURL)]) {
        await reader.add('Add files', 'model.lekhok', model);
        await reader.sees('.text-box textarea');
        await reader.visit('attribute');
        await reader.paste(UNSPACED_TEXT);
        await reader.sees('.shaded .prose span');
        await reader.click('Show as a table');
        await reader.sees('figure td');
        answers.push(await reader.read('figure td, .shaded .prose span'));
      }
      expect(answers[0]).toEqual(answers[1]);
    });
  });
}

const VIEWS = {
  tree: 'Dendrogram',
  map: 'Principal components',
  network: 'Neighbour network',
  'heat-map': 'Distances in cluster order',
  scatter: 'CNG distances',
  words: 'Telling words',
  'concordance&query=না': 'The rate of',
  counts: 'Words of',
  features: 'Feature table',
  measures: 'Measures of each text',
};

/** Uses the page by scripts alone, which is all that the three drivers have in common. */
async function userOf(tab, baseURL) {
  const until = (script, argument, message) =>
    expect.poll(() => tab.evaluate(script, argument), message).toBe(true);
  const read = (selector) =>
    tab.evaluate((all) => Array.from(document.querySelectorAll(all), (one) => one.textContent), selector);
  const noteFaults = () =>
    tab.evaluate(() => {
      window.faults = [];
      for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
        addEventListener(type, (event) =>
          faults.push(String(event.message ?? event.reason ?? event.blockedURI)),
        );
    }, null);
  const faults = async () => [
    ...(await tab.evaluate(() => window.faults, null)),
    ...(await read('[role=alert]')),
  ];

  await tab.goto(baseURL);
  await noteFaults();
  return {
    read,
    faults,
    sees: (selector, text = '') =>
      expect.poll(() => read(selector), selector).toContainEqual(expect.stringContaining(text)),
    visit: (address) => tab.evaluate((hash) => void (location.hash = hash), `#/${address}`),

    async reload() {
      expect(await faults()).toEqual([]);
      await tab.reload();
      await noteFaults();
    },

    click: (name) =>
      until(
        (text) => {
          const all = document.querySelectorAll('button:enabled, summary');
          const target = Array.from(all).find(({ textContent }) => textContent === text);
          target?.click();
          return Boolean(target);
        },
        name,
        name,
      ),

    add: (label, name, content) =>
      until(
        (file) => {
          const input = document.querySelector(`input[aria-label="${file.label}"]:enabled`);
          if (!input) return false;
          const transfer = new DataTransfer();
          const bytes = Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0));
          transfer.items.add(new File([bytes], file.name));
          input.files = transfer.files;
          return input.dispatchEvent(new Event('change', { bubbles: true }));
        },
        { label, name, base64: Buffer.from(content).toString('base64') },
        label,
      ),

    paste: (text) =>
      until(
        (pasted) => {
          const box = document.querySelector('.text-box textarea');
          box?.focus();
          box?.select();
          return Boolean(box) && document.execCommand('insertText', false, pasted);
        },
        text,
        'the text box',
      ),
  };
}
