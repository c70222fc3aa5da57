import { expect, test } from 'vitest';
import { audit } from '../../src/index.ts';

const SADHU = 'তাহারা নদীর ধারে বসিয়া কথা বলিতেছিল। বৃষ্টি আসিল, কেহ উঠিল না।';
const CHALIT = 'তারা নদীর ধারে এসে কথা বলছিল। বৃষ্টি এল, কেউ উঠল না।';
const LINES = [
  'We have no love to give the evening rain,',
  'Nor ever think to leave the town again.',
  'The moon is up; we do not speak or turn,',
  'But keep our own poor fire and let it burn,',
  'Until the heavens over us grow clear',
  'And every kind old friend we lack is here.',
  'So go, and help whoever lives below:',
  'The fair wind never asks us what we know.',
];
const PROSE = LINES.join(' ');
const WRAPPED = PROSE.replace(/(.{1,58}) /g, '$1\n');
const OLD = PROSE.replace(/\Bv/g, 'u').replace(
  /\b(think|town|again|moon|do|speak|turn|keep|own|poor|burn|clear|go|help)\b/g,
  '$1e',
);

/** Two works each, and nothing left out, though the texts are alike. */
async function confoundsIn(...authors) {
  const documents = authors.flatMap((given, i) =>
    ['one', 'two'].map((work) => {
      const labels = typeof given === 'string' ? { text: given } : given;
      return { name: `${work}.txt`, author: 'ABC'[i], work, text: PROSE, ...labels };
    }),
  );
  const { findings } = await audit(documents, { leaveOut: 'none' });
  return findings
    .filter(({ kind }) => ['register', 'verse', 'spelling', 'source'].includes(kind))
    .map(({ kind, remedy }) => `${kind} ${remedy.authors}`);
}

const from = (source) => ({ fields: { source } });

test.each([
  ['register C', [SADHU, SADHU, CHALIT]],
  ['verse B', [PROSE, LINES.join('\n'), WRAPPED]],
  ['spelling A', [OLD, PROSE, PROSE]],
  ['spelling B', [PROSE, OLD]],
  ['source C', [from('Wikisource'), from('Wikisource'), from('A blog')]],
  ['source A', [{ name: 'scan.pdf' }, PROSE, PROSE]],
])('finds the confound %s', async (expected, authors) => {
  expect(await confoundsIn(...authors)).toEqual([expected]);
});

test.each([
  ['wrapped prose', [PROSE, WRAPPED]],
  ['verse by all', [LINES.join('\n'), LINES.join('\n')]],
  ['an author between the registers', [SADHU, SADHU + CHALIT, CHALIT]],
  ['a field that is no source', [{ fields: { born: '1861' } }, { fields: { born: '1876' } }]],
  ['a writer who is no candidate', [SADHU, SADHU, { text: CHALIT, otherWriter: true }]],
])('finds none in %s', async (_, authors) => {
  expect(await confoundsIn(...authors)).toEqual([]);
});
