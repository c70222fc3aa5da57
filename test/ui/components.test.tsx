// @vitest-environment happy-dom
import { act, cleanup, render, renderHook, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { useState } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { notice } from '../../src/notice.ts';
import { PCA } from '../../src/options/exploration.ts';
import { ErrorCallout } from '../../src/ui/components/callout.tsx';
import { DataTable } from '../../src/ui/components/data-table.tsx';
import { NumberField } from '../../src/ui/components/fields.tsx';
import { SettingsForm } from '../../src/ui/components/settings-form.tsx';
import { Tabs } from '../../src/ui/components/tabs.tsx';
import { ShadedText } from '../../src/ui/evidence/shaded-text.tsx';
import { authorColour, dealColours, pairColours } from '../../src/ui/palette.ts';
import { goTo, hrefOf, useSettings } from '../../src/ui/routing.ts';
import { Controls } from '../../src/ui/screens/explore/controls/controls.tsx';

afterEach(cleanup);

test('a table sorts names naturally, numbers from the largest, and empty cells last', async () => {
  const rows = [
    ['part 10', 2],
    ['part 2', null],
    ['part 1', 30],
  ];
  const columns = ['Name', 'Words'].map((label, i) => ({ label, value: (row) => row[i] }));
  render(<DataTable title="Parts" rows={rows} columns={columns} />);
  const sortBy = async (name) => {
    await user.click(screen.getByRole('button', { name }));
    return screen
      .getAllByRole('row')
      .slice(1)
      .map((row) => row.firstChild.textContent);
  };
  expect(await sortBy('Name')).toEqual(['part 1', 'part 2', 'part 10']);
  expect(await sortBy('Words')).toEqual(['part 1', 'part 10', 'part 2']);
  expect(await sortBy('Words')).toEqual(['part 10', 'part 1', 'part 2']);
});

test('a setting out of range is explained and not passed on', async () => {
  const passed = [];
  const declared = { n: { kind: 'integer', label: notice('n'), initial: 3, min: 2, max: 8 } };
  render(<SettingsForm declared={declared} values={{}} onChange={({ n }) => passed.push(n)} />);
  await user.type(screen.getByLabelText('n'), '9');
  expect(screen.getByText('A whole number from 2 to 8')).toBeDefined();
  await user.keyboard('{Backspace}{Backspace}5');
  expect(passed).toEqual([3, 5]);
});

test('the first digit of a number out of range does not stay, and the message does', async () => {
  function Form() {
    const [n, setN] = useState(3);
    return <NumberField label={`n is ${n}`} min={1} max={12} value={n} onChange={setN} />;
  }
  render(<Form />);
  await user.tripleClick(screen.getByRole('spinbutton'));
  await user.keyboard('15{Tab}');
  expect(screen.getByLabelText('n is 3').value).toBe('3');
  expect(screen.getByText('A whole number from 1 to 12')).toBeDefined();
});

test('a refusal comes into view, unless that would move a field that is being typed in', async () => {
  const scrolled = vi.spyOn(Element.prototype, 'scrollIntoView');
  const pageWith = (error) => (
    <>
      <input />
      <ErrorCallout error={error} />
    </>
  );
  const { rerender } = render(pageWith(new Error('first')));
  expect(scrolled.mock.contexts).toEqual([screen.getByRole('alert')]);
  await user.click(screen.getByRole('textbox'));
  rerender(pageWith(new Error('second')));
  expect(scrolled).toHaveBeenCalledOnce();
});

test('the arrow keys open the next tab, round the ends', async () => {
  const opened = [];
  const tabs = ['a', 'b', 'c'].map((value) => ({ value, label: value }));
  render(<Tabs label="Views" value="a" tabs={tabs} onChange={(value) => opened.push(value)} />);
  await user.keyboard('{Tab}{ArrowLeft}{ArrowRight}{ArrowRight}{End}');
  expect(opened).toEqual(['c', 'a', 'b', 'c']);
});

const choices = (...values) => values.map((value) => ({ value, label: notice(value) }));
const DECLARED = {
  word: { kind: 'text', label: notice('word'), initial: '' },
  measure: { kind: 'choice', label: notice('measure'), initial: 'delta', choices: choices('delta', 'cng') },
  top: {
    kind: 'integer',
    label: notice('top'),
    initial: 1000,
    initialWhen: [{ when: { measure: ['cng'] }, initial: 2000 }],
    min: 1,
    max: 9000,
    named: choices('all'),
  },
  drop: {
    kind: 'choices',
    label: notice('drop'),
    initial: 'digits',
    choices: choices('digits', 'marks'),
    when: { measure: ['delta'] },
  },
};

test('settings go after the hash, where no server sees them, and come back typed', () => {
  goTo('explore', { top: 'nonsense', other: 'kept' });
  const { result } = renderHook(() => useSettings(DECLARED));
  expect(result.current[0]).toEqual({ word: '', measure: 'delta', top: 1000, drop: 'digits' });
  act(() => result.current[1]({ word: 'নদী?&#', top: 5 }));
  expect(result.current[0]).toMatchObject({ word: 'নদী?&#', top: 5 });
  expect(location.search).toBe('');
  act(() => result.current[1]({ word: '', top: 1000 }));
  expect(location.hash).toBe('#/explore?other=kept');
});

test('a form hides what has no effect, and its defaults follow the other settings', async () => {
  goTo('explore');
  function Form() {
    const [values, change] = useSettings(DECLARED);
    return <SettingsForm declared={DECLARED} values={values} onChange={change} />;
  }
  render(<Form />);
  await user.click(screen.getByLabelText('marks'));
  await user.selectOptions(screen.getByLabelText('measure'), 'cng');
  expect(screen.queryByLabelText('marks')).toBeNull();
  expect(screen.getByRole('spinbutton').value).toBe('2000');
  await user.selectOptions(screen.getByRole('combobox', { name: 'top' }), 'all');
  expect(location.hash).toBe('#/explore?drop=digits%2Cmarks&measure=cng&top=all');
});

test('a change on one tab of Explore leaves what another tab has set', async () => {
  const chosen = { measure: 'cng', features: 'words', top: '1000', ngram: '4' };
  goTo('explore', chosen);
  render(<Controls declared={PCA} main={['projection']} corpus={{ fields: [], groups: [], works: [] }} />);
  await user.selectOptions(screen.getByLabelText('Map'), 'mds');
  expect(location.hash).toBe(hrefOf('explore', { ...chosen, projection: 'mds' }));
});

test('an author’s colour does not depend on who was shown first, and a pair never shares one', () => {
  const authors = [...'abcdefghijklm'];
  dealColours(authors);
  const colour = authorColour('c');
  dealColours(authors.toReversed());
  expect(authorColour('c')).toBe(colour);
  expect(new Set(pairColours('a', 'm')).size).toBe(2);
});

function shade(text, weightOf) {
  const words = [...text.matchAll(/\S+/g)];
  const evidence = {
    starts: Int32Array.from(words, ({ index }) => index),
    ends: Int32Array.from(words, (word) => word.index + word[0].length),
    weights: Float64Array.from(words, (_, i) => weightOf(i)),
  };
  return render(<ShadedText {...{ text, evidence }} first="A" second="B" />).container.querySelector(
    '.prose',
  );
}

test('shading keeps the text as it is, and gives each word to its side', () => {
  const text = 'লক্ষ্মী  <b>\nস্বপ্ন';
  const prose = shade(text, (i) => [2, 0, -1][i]);
  expect(prose.textContent).toBe(text);
  expect([...prose.children].map((span) => [span.textContent, span.className])).toEqual([
    ['লক্ষ্মী', 'for-first'],
    ['স্বপ্ন', 'for-second'],
  ]);
});

test('the pages of a long text hold every word once', async () => {
  const text = Array.from({ length: 1400 }, (_, i) => `w${i}`).join(' ');
  const prose = shade(text, (i) => i % 3);
  const firstPage = prose.textContent;
  await user.click(screen.getByRole('button', { name: 'Next' }));
  expect(`${firstPage} ${document.querySelector('.prose').textContent}`).toBe(text);
});
