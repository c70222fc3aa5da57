import { useState, type ReactNode } from 'react';
import { Button } from '../components/button.tsx';
import { onDemand } from '../components/on-demand.tsx';
import { t } from '../i18n.ts';
import { useProject } from '../state/project.ts';
import { nameOf } from './project-files.ts';
import './projects.css';

const ProjectsDialog = onDemand(() => import('./projects-dialog.tsx'));

export function ProjectMenu(): ReactNode {
  const project = useProject((state) => state.project);
  const [isOpen, setOpen] = useState(false);
  if (!project) return null;
  return (
    <>
      <Button kind="quiet" className="project-menu" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <svg width="16" height="16" viewBox="0 0 16 16" aria-hidden="true">
          <path
            d="M1.5 3h4.5l1.5 2h7v8h-13z"
            fill="none"
            stroke="currentColor"
            strokeWidth="1.4"
            strokeLinejoin="round"
          />
        </svg>
        <span className="visually-hidden">{t('Projects')}: </span>
        <bdi>{nameOf(project)}</bdi>
      </Button>
      {isOpen && <ProjectsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
