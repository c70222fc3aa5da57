import { readFileSync, readdirSync } from 'node:fs';
import { scratch, shared } from './measure.ts';

export const TASKS = [
  'bengali-three',
  'bengali-twelve',
  'english-novels',
  'spooky',
  'reuters-c50',
  'essays',
  'sms-english',
  'sms-chinese',
];
export const LARGE_TASKS = ['bengali-twelve', 'english-novels', 'reuters-c50'];
export const SHIFTS = ['outsider', 'edition', 'disguise', 'register', 'verse'];
/** The published methods that count, and grow no trees. */
export const COUNTING_METHODS = ['fusion', 'naive-bayes', 'tfidf', 'cng', 'delta'];

export interface Row {
  author: string;
  work: string;
  text: string;
}

export function readRows<T = Row>(path: string): T[] {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

export function trainOf(task: string): string {
  return shared('tasks', task, 'train.jsonl');
}

/** A task's test files, from the shortest texts to the longest. */
export function testsOf(task: string): { name: string; path: string }[] {
  const files = readdirSync(shared('tasks', task)).filter((file) => file.startsWith('test-'));
  return files
    .map((file) => ({ name: file.replace('.jsonl', ''), path: shared('tasks', task, file) }))
    .sort((a, b) => (Number(a.name.slice(5)) || 0) - (Number(b.name.slice(5)) || 0));
}

/** All of a task's test files as one. */
export function testOf(task: string): string {
  return scratch(`${task}-tests.jsonl`, Buffer.concat(testsOf(task).map(({ path }) => readFileSync(path))));
}
