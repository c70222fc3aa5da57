import { Suspense, lazy, useEffect, useRef, type ComponentType, type ReactNode } from 'react';
import { Progress } from '../components/progress.tsx';
import { t } from '../i18n.ts';
import { useLanguage } from '../language.ts';
import { useScreen } from '../routing.ts';
import { DeletedProject } from './deleted-project.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';
import { UpdateOffer } from './update-offer.tsx';
import './frame.css';

const screens = Object.fromEntries(
  Object.entries(import.meta.glob<{ default: ComponentType }>('../screens/*/screen.tsx')).map(
    ([path, load]) => [path.split('/')[2], lazy(load)],
  ),
);

export function App(): ReactNode {
  useLanguage();
  const screen = useScreen();
  const Screen = screens[screen];
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
  }, [screen]);

  return (
    <>
      <button type="button" className="skip button" onClick={() => main.current?.focus()}>
        {t('Skip to content')}
      </button>
      <Header screen={screen} />
      <main ref={main} tabIndex={-1}>
        <UpdateOffer />
        <DeletedProject />
        <ErrorBoundary key={screen}>
          <Suspense fallback={<Progress label={t('Loading…')} />}>
            <Screen />
          </Suspense>
        </ErrorBoundary>
      </main>
      <Footer />
    </>
  );
}
