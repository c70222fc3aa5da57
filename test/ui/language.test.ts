// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from 'vitest';
import { UserError } from '../../src/notice.ts';
import { formatFromLogarithm, formatNumber, formatProbability } from '../../src/ui/format.ts';
import { describeError, preferredLanguage, setLanguage, t, tn } from '../../src/ui/i18n.ts';

afterEach(() => setLanguage('en'));

const words = (count) => tn(count, 'This text has {{count}} word.', 'This text has {{count}} words.');

test('English has two plural forms', () => {
  expect([words(1), words(1200)]).toEqual(['This text has 1 word.', 'This text has 1,200 words.']);
});

test('Bengali has one plural form, and its own digits and grouping', async () => {
  await setLanguage('bn');
  expect([words(1), words(120000)]).toEqual(['এই লেখায় ১টি শব্দ আছে।', 'এই লেখায় ১,২০,০০০টি শব্দ আছে।']);
  expect(document.documentElement.lang).toBe('bn');
});

test('a notice from the engine is translated', async () => {
  await setLanguage('bn');
  expect(describeError(new UserError('For {{author}}', { author: 'Manik' }))).toBe('পক্ষে: Manik');
});

test.each(['<b>&', '$&', '$t(Close)', '{{author}}'])('the name %j is shown as it is', (author) => {
  expect(t('For {{author}}', { author })).toBe(`For ${author}`);
});

test('the language is the first of the browser’s that the app has', () => {
  vi.spyOn(navigator, 'languages', 'get').mockReturnValue(['hi-IN', 'bn-BD', 'en']);
  expect(preferredLanguage()).toBe('bn');
});

test('a product is written from its logarithm, however small', () => {
  expect(formatFromLogarithm(Math.log(3.89e-39))).toBe('3.89e-39');
  expect(formatFromLogarithm(Math.log(9.999e-5))).toBe('1.00e-4');
  expect(formatFromLogarithm(Math.log(2) - 5000 * Math.LN10)).toBe('2.00e-5000');
});

test('a probability is never shown as certain, nor a number as NaN or minus zero', () => {
  expect([1, 0.987, 0].map(formatProbability)).toEqual(['>99%', '99%', '<1%']);
  expect([formatNumber(NaN), formatNumber(-0.001, 1)]).toEqual(['–', '0.0']);
});
