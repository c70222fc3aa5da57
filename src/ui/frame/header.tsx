import type { ReactNode } from 'react';
import { t } from '../i18n.ts';
import { ProjectMenu } from '../projects/project-menu.tsx';
import { SCREENS, hrefBackTo, hrefOf, type Screen } from '../routing.ts';
import { LanguageSwitch, ThemeSwitch } from './switches.tsx';

export function Header({ screen: current }: { screen: Screen }): ReactNode {
  const names: Record<Screen, string> = {
    corpus: t('Corpus'),
    attribute: t('Attribute'),
    evaluate: t('Evaluate'),
    explore: t('Explore'),
    verify: t('Verify'),
  };
  return (
    <header className="masthead">
      <a className="brand" href={hrefOf('corpus')}>
        <span lang="bn">লেখক</span> <span lang="en">Lekhok</span>
      </a>
      <nav aria-label={t('Screens')}>
        {SCREENS.map((screen) => (
          <a
            key={screen}
            href={screen === current ? hrefOf(screen) : hrefBackTo(screen)}
            aria-current={screen === current ? 'page' : undefined}
          >
            {names[screen]}
          </a>
        ))}
      </nav>
      <div className="masthead-tools">
        <ProjectMenu />
        <LanguageSwitch />
        <ThemeSwitch />
      </div>
    </header>
  );
}
