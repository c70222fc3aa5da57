import { Command } from 'commander';
import { expect, test } from 'vitest';
import register from '../../src/cli/commands/evaluate.ts';
import { evaluationOptionsOf } from '../../src/cli/flags/evaluation.ts';
import { evaluationDesign } from '../../src/index.ts';
import { evaluationArguments } from '../../src/report/evaluation/command.ts';
import { commandOf } from '../../src/report/command.ts';

const designOf = (options, hasTest) => evaluationDesign({ ...options, test: hasTest ? [] : undefined });

function parse(args) {
  const program = new Command();
  register(program);
  const [command] = program.commands;
  expect(command.parseOptions(args)).toEqual({ operands: [], unknown: [] });
  return evaluationOptionsOf(command.opts());
}

test.each([
  [{}, false],
  [{ exclusions: { boilerplate: false, ownNames: true } }, false],
  [
    { method: 'fusion', settings: { prior: 'uniform', romanised: true }, split: 'leave-one-out', seed: 9 },
    false,
  ],
  [
    { method: 'delta', sweep: { setting: 'top', values: [50, 300] }, passage: 80, sample: 7, folds: 3 },
    false,
  ],
  [
    {
      compare: [{ method: 'cng', settings: { n: 4, profileLength: 900 } }, { method: 'fusion' }],
      passage: 'whole',
    },
    true,
  ],
  [{ split: 'random', extras: ['random', 'lengths', 'learning', 'reliability'] }, false],
  [{ preset: 'fusion', settings: { romanised: true }, passage: 'auto', sample: 0 }, false],
  [{ preset: 'fusion' }, true],
  [{ foldBy: 'year', folds: 5, target: 'genre', extras: ['open-set', 'sample-size'] }, false],
  [
    {
      preset: 'rotation-forest',
      split: 'works',
      settings: { trees: 3, stopWords: 'custom', customStopWords: "a, b=c\nit's" },
    },
    false,
  ],
])('the command of %j asks for the same design', (options, hasTest) => {
  const design = designOf(options, hasTest);
  expect(designOf(parse(evaluationArguments(design)), hasTest)).toEqual(design);
});

test('each compared method keeps its own settings', () => {
  expect(parse(['--compare', 'svm,delta:top=9:n=2,tree:customStopWords=a,b,cng']).compare).toEqual([
    { method: 'svm', settings: {} },
    { method: 'delta', settings: { top: '9', n: '2' } },
    { method: 'tree', settings: { customStopWords: 'a,b' } },
    { method: 'cng', settings: {} },
  ]);
});

test('naming a table asks for the result that it shows', () => {
  expect(parse(['--table', 'verdicts']).extras).toEqual(['reliability']);
});

test('a command is quoted for the shell', () => {
  expect(
    commandOf([
      'evaluate',
      "Tagore's $books",
      'গল্প.zip',
      ...evaluationArguments(designOf({ method: 'fusion' }, false)),
    ]),
  ).toBe(`lekhok evaluate 'Tagore'\\''s $books' গল্প.zip --method fusion`);
});
