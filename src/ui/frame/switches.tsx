import { useLayoutEffect, useState, type ReactNode } from 'react';
import { Button } from '../components/button.tsx';
import { setLanguage, t } from '../i18n.ts';
import { useLanguage } from '../language.ts';
import { keepPreference, readPreference } from '../preferences.ts';

/** Names the other language in that language, for a reader who cannot read this one. */
export function LanguageSwitch(): ReactNode {
  const other = useLanguage() === 'en' ? 'bn' : 'en';
  function change(): void {
    keepPreference('language', other);
    void setLanguage(other);
  }
  return (
    <Button kind="quiet" lang={other} onClick={change}>
      {other === 'bn' ? 'বাংলা' : 'English'}
    </Button>
  );
}

/** Switches to the theme that the system does not use, and back to following the system. */
export function ThemeSwitch(): ReactNode {
  const [chosen, setChosen] = useState(() => readPreference('theme'));
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = chosen ?? '';
  }, [chosen]);

  function change(): void {
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const next = (chosen ?? system) === 'dark' ? 'light' : 'dark';
    const choice = next === system ? null : next;
    keepPreference('theme', choice);
    setChosen(choice);
  }
  const label = t('Switch between light and dark');
  return (
    <Button kind="quiet" aria-label={label} title={label} onClick={change}>
      <svg width="18" height="18" viewBox="0 0 18 18" aria-hidden="true">
        <circle cx="9" cy="9" r="7.25" fill="none" stroke="currentColor" strokeWidth="1.5" />
        <path d="M9 2a7 7 0 0 1 0 14z" fill="currentColor" />
      </svg>
    </Button>
  );
}
