import { createInstance } from 'i18next';
import type { Notice } from '../notice.ts';
import { formatNumber } from './format.ts';
import { useLanguage, type Language } from './language.ts';
import { readPreference } from './preferences.ts';

type Values = Notice['values'];

const i18next = createInstance();
void i18next.init({
  lng: 'en',
  fallbackLng: false,
  resources: {},
  initAsync: false,
  // Keys are English sentences, so their stops and colons mean nothing.
  keySeparator: false,
  nsSeparator: false,
  // React escapes what it shows.
  interpolation: { escapeValue: false },
});

/** `english` is also the key in the catalogues, so it must be a literal. Numbers get the reader's digits. */
export function t(english: string, values: Values = {}): string {
  return i18next.t(english, { replace: localise(values) });
}

/** As `t`, for a text with `{{count}}` in it. Bengali has one form, filed under the plural. */
export function tn(count: number, one: string, many: string, values: Values = {}): string {
  return i18next.t(many, { count, defaultValue_one: one, replace: localise({ ...values, count }) });
}

export function say({ template, values }: Notice): string {
  return t(template, values);
}

export function describeError(error: unknown): string {
  const { notice, message } = Object(error) as { notice?: Notice; message?: string };
  return notice ? say(notice) : t('Something went wrong: {{message}}', { message: message ?? String(error) });
}

export function preferredLanguage(): Language {
  const wishes = [readPreference('language'), ...navigator.languages].map((tag) => tag?.split('-')[0]);
  return wishes.find((tag) => tag === 'en' || tag === 'bn') ?? 'en';
}

export async function setLanguage(language: Language): Promise<void> {
  if (language === 'bn') {
    i18next.addResourceBundle('bn', 'translation', (await import('./messages/bengali.ts')).BENGALI);
  }
  await i18next.changeLanguage(language);
  document.documentElement.lang = language;
  useLanguage.setState(language, true);
}

function localise(values: Values): Record<string, string> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'number' ? formatNumber(value) : isolate(value),
    ]),
  );
}

/** A right-to-left name would otherwise draw the numbers and signs after it into its own order. */
function isolate(value: string): string {
  return /[\u0590-\u08FF]/.test(value) ? `\u2068${value}\u2069` : value;
}
