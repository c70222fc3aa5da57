import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { toAnswersFile, verifyPan } from '../../src/engine/verification/verify-pan.ts';
import { toPanSet } from '../../src/io/readers/pan.ts';
import { readSources } from '../../src/io/readers/read-sources.ts';
import { fileOf } from '../../src/io/readers/source.ts';
import { VERIFIERS } from '../../src/options/verification.ts';
import {
  PAN_2013_PRESET,
  followsPan2013,
  resolveVerifySettings,
  toVerifyOptions,
} from '../../src/options/verification.ts';
import { scratchFolder } from '../package/harness.ts';
import { generateProblems, toPanFiles, translate } from './material.ts';

const train = generateProblems(0, 16, 1);
const problems = generateProblems(16, 10, 2);
const answer = (asked, solved = train, method) => verifyPan({ test: asked, train: solved }, { method });
const ratios = ({ answers }) => answers.map(({ log10Ratio }) => log10Ratio);
const translated = ({ id, known, questioned, same }) => ({
  id: `GR${id}`,
  language: 'Greek',
  known: known.map(translate),
  questioned: translate(questioned),
  same,
});

test.each(Object.keys(VERIFIERS))(
  '%s answers a problem alike alone, and without the truth',
  async (method) => {
    const inSet = ratios(await answer([train[0], ...problems], train, method));
    const alone = await answer([{ ...problems[9], same: undefined }], train, method);
    expect(ratios(alone)).toEqual([inSet[10]]);
    expect(inSet).not.toContain(0);
    expect(alone.scores).toBeNull();
  },
);

test('each language is answered from its own training problems, and scored apart', async () => {
  const mixed = await answer(
    [...problems, ...problems.slice(0, 4).map(translated)],
    [...train.map(translated), ...train],
  );
  expect(ratios(mixed).slice(0, 10)).toEqual(ratios(await answer(problems)));
  expect(mixed.byLanguage).toMatchObject([
    { language: 'English', problems: 10 },
    { language: 'Greek', problems: 4, unanswered: 0 },
  ]);
  expect(mixed.scores.auc).toBeGreaterThan(0.9);
});

test('a problem that is also in the training set is not its own reference', async () => {
  const [inTraining, without] = await Promise.all(
    [train, train.slice(1)].map(async (solved) => ratios(await answer([train[0]], solved))[0]),
  );
  const withWrongTruth = ratios(
    await answer([train[0]], [{ ...train[0], same: false }, ...train.slice(1)]),
  )[0];
  expect(inTraining).toBeCloseTo(without, 0);
  expect(withWrongTruth).toBeCloseTo(inTraining, 1);
});

test('a footer on both sides of a problem is no evidence', async () => {
  const signed = (text) => `${text}\n\nSent from the desk of a busy person.`;
  const { known, questioned } = problems[1];
  const dressed = { ...problems[1], known: known.map(signed), questioned: signed(questioned) };
  expect(ratios(await answer([dressed]))).toEqual(ratios(await answer([problems[1]])));
});

test('a short text and an unknown language are left at exactly 0.5', async () => {
  const { answers } = await answer([{ ...problems[0], questioned: 'ba be bi' }, translated(problems[1])]);
  expect(toAnswersFile(answers)).toBe('EN16 0.5\nGREN17 0.5\n');
  expect(answers.map(({ missing }) => missing.kind)).toEqual(['short-problem', 'few-problems']);
});

test('a training set without answers is refused', async () => {
  await expect(answer(problems, [{ ...train[0], same: undefined }])).rejects.toThrow(/truth\.txt/);
});

describe('a PAN folder', () => {
  const read = (files) =>
    readSources(Object.entries(files).map(([path, text]) => fileOf(path, Buffer.from(text))));

  test('gives its problems, and the split asked for if it holds both', async () => {
    const sources = await read({
      ...toPanFiles('set/train', train.slice(0, 3)),
      ...toPanFiles('set/test', problems),
    });
    expect(toPanSet(sources, 'test').problems).toEqual(problems);
    expect(toPanSet(sources, 'train').problems).toEqual(train.slice(0, 3));
  });

  test('is told from other files', async () => {
    const sources = await read({ 'a/b.txt': 'text' });
    expect(() => toPanSet(sources, 'test')).toThrow(/No PAN problem/);
  });
});

test('the preset undoes masking, and a masked result is not the paper’s', () => {
  const masked = resolveVerifySettings({ method: 'cosine-overlap', styleOnly: true });
  expect(followsPan2013(masked)).toBe(false);
  expect(toVerifyOptions({ ...masked, ...PAN_2013_PRESET.settings })).toEqual({ method: 'cosine-overlap' });
});

test('a set that came as JSON Lines is answered as JSON Lines', () => {
  const cwd = scratchFolder();
  for (const [split, own] of Object.entries({ train, test: problems })) {
    const lines = (rowOf) => own.map((problem) => `${JSON.stringify(rowOf(problem))}\n`).join('');
    mkdirSync(join(cwd, split));
    writeFileSync(
      join(cwd, split, 'pairs.jsonl'),
      lines(({ id, known, questioned }) => ({ id, pair: [known[0], questioned] })),
    );
    writeFileSync(
      join(cwd, split, 'truth.jsonl'),
      lines(({ id, same }) => ({ id, same })),
    );
  }
  const args = 'verify --pan test --train train --answers answers.jsonl --json'.split(' ');
  const printed = JSON.parse(
    execFileSync(process.execPath, [resolve('dist/node/lekhok.js'), ...args], { cwd }),
  );
  const written = readFileSync(join(cwd, 'answers.jsonl'), 'utf8').trimEnd().split('\n');
  expect(written.map((line) => JSON.parse(line))).toEqual(
    printed.problems.map(({ id, probability }) => ({ id, value: expect.closeTo(probability, 9) })),
  );
});
