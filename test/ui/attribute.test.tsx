// @vitest-environment happy-dom
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { bringBack, editBox, replaceText, useDraft } from '../../src/ui/screens/attribute/draft.ts';
import { fold, unfold } from '../../src/ui/screens/attribute/folds.ts';
import { Verdict } from '../../src/ui/screens/attribute/verdict.tsx';

vi.mock('../../src/ui/state/corpus.ts', () => ({ addFiles: async () => {} }));

afterEach(cleanup);

const answer = {
  words: 12,
  reasons: [],
  remedy: null,
  someoneElse: 0,
  register: null,
  ranking: [
    { author: 'Zola', probability: 0.8 },
    { author: 'Austen', probability: 0.2 },
  ],
  record: { words: 10, trials: 200, right: 150, sameWork: false },
};

const shownFor = (more) => {
  render(<Verdict live={{ result: { ...answer, ...more } }} />);
  return screen.getByRole('status', { name: 'Verdict' }).textContent;
};

test.each([
  ['author', 0, [], null, 'The likely author'],
  ['unsure', 0, ['close-rival'], 'longer-text', /Probably .*other candidates.*; a longer text would help\./],
  ['unsure', 0, ['untested'], 'more-works', /too small.*; more known works/],
  ['unsure', null, ['old-model'], 'retrain', /Closest of these 2.*train it again/],
  ['unsure', 0, ['register', 'unlike-leader'], 'like-texts', /register.*; it is in sadhu/],
  ['too-short', 0, ['few-words'], 'longer-text', /Too short to tell.*longer text/],
])(
  '%s with %s for someone else and %j is in plain words, the leader first',
  (verdict, someoneElse, reasons, remedy, words) => {
    const shown = shownFor({ verdict, someoneElse, reasons, remedy, register: 'sadhu' });
    expect(shown).toMatch(words);
    expect(shown.match(/Zola|Austen|\d+%/g)).toEqual(['Zola', '80%', 'Austen', '20%']);
  },
);

test('the card gives overall probabilities, and takes the other writers that it advises', () => {
  const shown = shownFor({
    verdict: 'unsure',
    someoneElse: 0.25,
    reasons: ['outsider-possible'],
    remedy: 'other-writers',
  });
  expect(shown).toMatch(/Zola 60% Not sure .*Austen.*15%.*Someone else has 25%.*thirty other people/);
  expect(screen.getByLabelText('Texts by other writers').type).toBe('file');
});

test('a drop of other writers that adds no text says so', async () => {
  shownFor({ verdict: 'unsure', reasons: ['outsider-possible'], remedy: 'other-writers' });
  fireEvent.change(screen.getByLabelText('Texts by other writers'), {
    target: { files: [new File([], 'a.png')] },
  });
  expect(await screen.findByText(/No text was added/)).toBeTruthy();
});

test('no name is in large type where someone else leads', () => {
  const shown = shownFor({
    verdict: 'none',
    someoneElse: 0.75,
    reasons: ['unlike-leader'],
    remedy: 'like-texts',
  });
  expect(document.querySelector('.verdict-head').textContent.trim()).toBe('Probably none of these 75%');
  expect(shown).toMatch(/closest of them is Zola, at 20%/);
});

test('the record is cited only where it is given, and nothing rounds to 100%', () => {
  const shown = (more) =>
    render(<Verdict live={{ result: { ...answer, verdict: 'author', ...more } }} />).container.textContent;
  expect(shown({})).toMatch(/about 10 words .* 150 times in 200 \(75%\)/);
  expect(shown({ record: { words: 10, trials: 200, right: 106, sameWork: false } })).toMatch(
    /53%.*clearer than most/,
  );
  expect(shown({ record: { ...answer.record, otherWriters: 8 } })).toContain('counted among them: 8');
  expect(shown({ record: { ...answer.record, trials: 11, right: 11 } })).toContain('11 times in 11.');
  expect(shown({ record: null })).not.toContain('unseen');
  const ranking = answer.ranking.map((entry, i) => ({ ...entry, probability: 1 - i }));
  const record = { words: 10, trials: 1000, right: 999, sameWork: false };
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
  editBox(shown.slice(0, -300));
  expect(draft().text).toBe(novel.slice(0, -300));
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
