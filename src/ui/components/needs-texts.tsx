import type { ReactNode } from 'react';
import { t } from '../i18n.ts';
import { hrefOf } from '../routing.ts';
import { isModelAlone } from '../state/model-choice.ts';
import { useProject } from '../state/project.ts';
import { EmptyState } from './empty-state.tsx';

/** Stands in for a screen that lacks texts. Adding some would replace an imported model, so that is not advised. */
export function NeedsTexts({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const hasModelAlone = useProject(({ project }) => isModelAlone(project));
  if (!hasModelAlone) {
    return (
      <EmptyState title={title} actions={linkTo('corpus', t('Go to the corpus'))}>
        {children}
      </EmptyState>
    );
  }
  return (
    <EmptyState
      title={t('This project has a model, but no texts')}
      actions={linkTo('attribute', t('Attribute a text'))}
    >
      {t(
        'This screen reads the authors’ texts, which a model does not hold. To use it, open another project from the menu at the top, and add texts there.',
      )}
    </EmptyState>
  );
}

function linkTo(screen: 'corpus' | 'attribute', label: string): ReactNode {
  return (
    <a className="button primary" href={hrefOf(screen)}>
      {label}
    </a>
  );
}
