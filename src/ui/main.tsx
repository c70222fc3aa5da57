import { createRoot } from 'react-dom/client';
import { catchDrops } from './components/drop-zone.tsx';
import { App } from './frame/app.tsx';
import { keepOffline } from './frame/offline.ts';
import { preferredLanguage, setLanguage } from './i18n.ts';
import { dealColours } from './palette.ts';
import { isModelAlone } from './state/model-choice.ts';
import { useProject } from './state/project.ts';
import { startWorkspace } from './state/workspace.ts';
import './styles/fonts.css';
import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/panels.css';

useProject.subscribe(({ project }) =>
  dealColours((isModelAlone(project) ? project!.models[0] : project)?.authors ?? []),
);
catchDrops();
void startWorkspace();
void setLanguage(preferredLanguage()).finally(() => {
  createRoot(document.getElementById('app')!).render(<App />);
});
// Where a browser refuses service workers the app still runs, and the footer makes no promise.
keepOffline().catch(() => {});
