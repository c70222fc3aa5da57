// @vitest-environment happy-dom
import { cleanup, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { bringBack, editBox, replaceText, useDraft } from '../../src/ui/screens/attribute/draft.ts';
import { fold, unfold } from '../../src/ui/screens/attribute/folds.ts';
import { Verdict } from '../../src/ui/screens/attribute/verdict.tsx';

afterEach(cleanup);

const answer = {
  words: 12,
  reasons: [],
  register: null,
  ranking: [
    { author: 'Zola', probability: 0.8 },
    { author: 'Austen', probability: 0.2 },
  ],
  record: { words: 10, trials: 200, right: 150 },
};

test.each([
  ['author', [], 'The likely author'],
  ['unsure', ['close-rival'], /Not sure.*too narrow.*longer text/],
  ['unsure', ['untested'], /Not sure.*second work/],
  ['unsure', ['outsider-possible'], /Closest of these 2.*outside the corpus.*other writers/],
  ['unsure', ['old-model'], /Closest of these 2.*Retraining/],
  ['unsure', ['register', 'unlike-leader'], /Closest of these 2.*in sadhu.*genre/],
  ['none', ['other-language'], 'Unlike all of these authors'],
  ['too-short', ['few-words'], /Too short to tell.*Add more text/],
])(
  'the verdict %s for %j is in plain words, with the leader first and both probabilities',
  (verdict, reasons, words) => {
    render(<Verdict live={{ result: { ...answer, verdict, reasons, register: 'sadhu' } }} />);
    const { textContent } = screen.getByRole('status', { name: 'Verdict' });
    expect(textContent).toMatch(words);
    expect(textContent.match(/Zola|Austen|\d+%/g)).toEqual(['Zola', '80%', 'Austen', '20%']);
  },
);

test('the record is cited only where it is given, and nothing rounds to 100%', () => {
  const shown = (more) =>
    render(<Verdict live={{ result: { ...answer, verdict: 'author', ...more } }} />).container.textContent;
  expect(shown({})).toMatch(/about 10 words .* 150 times in 200 \(75%\)/);
  expect(shown({ record: null })).not.toContain('unseen');
  const ranking = answer.ranking.map((entry, i) => ({ ...entry, probability: 1 - i }));
  const record = { words: 10, trials: 1000, right: 999 };
  expect(shown({ ranking, record }).match(/[<>]?\d+%/g)).toEqual(['>99%', '<1%', '>99%']);
});

const novel = Array.from({ length: 9000 }, (_, i) => `word${i}`).join(' ');
const draft = () => useDraft.getState();

test('a right-to-left name is kept apart from the words around it', () => {
  const ranking = [answer.ranking[0], { author: 'حافظ', probability: 0.2 }];
  render(<Verdict live={{ result: { ...answer, verdict: 'unsure', ranking } }} />);
  expect(screen.getByRole('status').textContent).toContain('\u2068حافظ\u2069, at 20%');
});

test('a long text is kept whole while the box shows its ends, and an edit at either end is made there', () => {
  replaceText(novel);
  const { shown } = draft();
  expect(shown.length).toBeLessThan(5000);
  editBox(`Title ${shown}\n${'A long last line. '.repeat(20)}`);
  expect(draft().text).toBe(`Title ${novel}\n${'A long last line. '.repeat(20)}`);
  editBox(shown.slice(0, -900));
  expect(draft().text).toBe(novel.slice(0, -900));
});

test('a long text goes when the box is replaced, and is back with what the box held', () => {
  replaceText(`${novel} first ending`);
  const { shown } = draft();
  editBox(fold(`first opening ${novel}`));
  expect(draft().text).toBe(`first opening ${novel}`);
  editBox(novel.slice(0, 500));
  expect(draft().text).toBe(novel.slice(0, 500));
  editBox(shown);
  expect(draft().text).toBe(`${novel} first ending`);
});

test.each(['𠀀', 'ক্ষ \n', '$& ⋮\n', '\n'])(
  'folding loses nothing of a text of %j, however often',
  (piece) => {
    const text = `a${piece.repeat(21_000)}`;
    let shown = '';
    for (let pastes = 0; pastes < 18; pastes++) shown += fold(text, shown);
    expect(shown.isWellFormed()).toBe(true);
    expect(unfold(shown) === text.repeat(18)).toBe(true);
  },
);

test('what was typed, or edited in a row, is set aside for another row, and each text comes back', () => {
  useDraft.setState(useDraft.getInitialState(), true);
  editBox('typed');
  replaceText('one', { name: 'first' });
  replaceText('two', { name: 'second' });
  editBox('two, edited');
  replaceText('three', { name: 'third' });
  const texts = [1, 2, 3].map(() => (bringBack(), draft().text));
  expect(texts).toEqual(['two, edited', 'typed', 'two, edited']);
});
