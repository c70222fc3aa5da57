import { useEffect, useRef, type ComponentType, type ReactNode } from 'react';
import { ErrorCallout } from '../components/callout.tsx';
import { onDemand } from '../components/on-demand.tsx';
import { Loading } from '../components/progress.tsx';
import { t } from '../i18n.ts';
import { useLanguage } from '../language.ts';
import { useScreen } from '../routing.ts';
import { useProject } from '../state/project.ts';
import { DeletedProject } from './deleted-project.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';
import { UpdateOffer } from './update-offer.tsx';
import './frame.css';

const screens = Object.fromEntries(
  Object.entries(import.meta.glob<{ default: ComponentType }>('../screens/*/screen.tsx')).map(
    ([path, load]) => [path.split('/')[2], onDemand(load, Loading)],
  ),
);

export function App(): ReactNode {
  useLanguage();
  const screen = useScreen();
  const Screen = screens[screen];
  const isOpen = useProject(({ project }) => project !== null);
  const problem = useProject((state) => state.problem);
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    screens[screen].preload();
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
        <ErrorCallout error={problem} />
        {/* A screen waits for its project, or what is dropped on it would have nowhere to go. */}
        <ErrorBoundary key={screen}>{isOpen ? <Screen /> : !problem && <Loading />}</ErrorBoundary>
      </main>
      <Footer />
    </>
  );
}
