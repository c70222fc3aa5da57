// @vitest-environment happy-dom
import { cleanup, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { editBox, setText, useDraft } from '../../src/ui/screens/attribute/draft.ts';
import { Verdict } from '../../src/ui/screens/attribute/verdict.tsx';

afterEach(cleanup);

const answer = {
  words: 12,
  ranking: [
    { author: 'Zola', probability: 0.8 },
    { author: 'Austen', probability: 0.2 },
  ],
  record: { words: 10, trials: 200, right: 150 },
};

test.each([
  ['author', 'The likely author'],
  ['unsure', 'Not sure'],
  ['none', 'Unlike all of these authors'],
  ['too-short', 'Too short to tell'],
])('the verdict %s is in plain words, names the leader first, and has its record', (verdict, words) => {
  render(<Verdict live={{ result: { ...answer, verdict } }} />);
  const { textContent } = screen.getByRole('status', { name: 'Verdict' });
  expect(textContent).toContain(words);
  expect(textContent.match(/Zola|Austen/)[0]).toBe('Zola');
  expect(screen.getByText(/about 10 words .* 150 times in 200 \(75%\)/)).toBeDefined();
});

const novel = Array.from({ length: 9000 }, (_, i) => `word${i}`).join(' ');
const whole = () => useDraft.getState().shown + useDraft.getState().held;

test('a right-to-left name is kept apart from the words around it', () => {
  const ranking = [answer.ranking[0], { author: 'حافظ', probability: 0.2 }];
  render(<Verdict live={{ result: { ...answer, verdict: 'unsure', ranking } }} />);
  expect(screen.getByRole('status').textContent).toContain('\u2068حافظ\u2069, at 20%');
});

test('a long text is kept whole while the box shows its start', () => {
  setText('');
  editBox(novel);
  expect(whole()).toBe(novel);
  expect(useDraft.getState().shown.length).toBeLessThan(5000);
});

test('the rest of a long text stays through an edit, and goes when the box is replaced', () => {
  setText(novel);
  editBox(`Title ${useDraft.getState().shown}`);
  expect(whole()).toBe(`Title ${novel}`);
  editBox('Another text');
  expect(whole()).toBe('Another text');
});

test('a long text pasted over another edition of itself replaces it', () => {
  setText(`${novel} first ending`);
  editBox(`${novel} second ending`);
  expect(whole()).toBe(`${novel} second ending`);
});

test('so does a pasted opening of it', () => {
  setText(novel);
  editBox(novel.slice(0, 500));
  expect(whole()).toBe(novel.slice(0, 500));
});
