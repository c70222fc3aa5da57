import { readFileSync, readdirSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { BENGALI } from '../../src/ui/messages/bengali.ts';

/** By function, which argument is the English key. */
const KEY_ARGUMENT = new Map([
  ['t', 0],
  ['tn', 2],
  ['notice', 0],
  ['UserError', 0],
]);

const uses = readdirSync('src', { recursive: true })
  .map((path) => `src/${path}`.replaceAll('\\', '/'))
  .filter((path) => /\.tsx?$/.test(path) && !/^src\/(cli|node|ui\/messages)\//.test(path))
  .flatMap(keysIn);

test('every text has its Bengali', () => {
  const missing = uses.filter(({ key }) => !Object.hasOwn(BENGALI, key));
  expect([...new Set(missing.map(({ path, key }) => `${path}: ${key}`))]).toEqual([]);
});

test('the Bengali has the same placeholders', () => {
  const placeholders = (text) => [...new Set(text.match(/\{\{.*?\}\}/g))].sort().join();
  const translated = uses.filter(({ key }) => Object.hasOwn(BENGALI, key));
  expect(translated.filter(({ key }) => placeholders(key) !== placeholders(BENGALI[key]))).toEqual([]);
});

test('no Bengali is left unused', () => {
  const used = new Set(uses.map(({ key }) => key));
  expect(Object.keys(BENGALI).filter((key) => !used.has(key))).toEqual([]);
});

function keysIn(path) {
  const keys = [];
  const visit = (node) => {
    if ((ts.isCallExpression(node) || ts.isNewExpression(node)) && KEY_ARGUMENT.has(node.expression.text)) {
      keys.push(...literals(node.arguments[KEY_ARGUMENT.get(node.expression.text)]));
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest));
  return keys.map((key) => ({ path, key }));
}

function literals(node) {
  if (ts.isConditionalExpression(node)) return [...literals(node.whenTrue), ...literals(node.whenFalse)];
  return ts.isStringLiteralLike(node) ? [node.text] : [];
}
