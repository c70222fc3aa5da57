import { createRoot } from 'react-dom/client';
import './styles/fonts.css';
import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/panels.css';
import { App } from './frame/app.tsx';
import { preferredLanguage, setLanguage } from './i18n.ts';

void setLanguage(preferredLanguage()).finally(() => {
  createRoot(document.getElementById('app')!).render(<App />);
});
