import type { ReactNode } from 'react';
import { Button } from '../components/button.tsx';
import { Callout } from '../components/callout.tsx';
import { t } from '../i18n.ts';
import { nameOf } from '../projects/project-files.ts';
import { useProject } from '../state/project.ts';

/** On every screen, since each then shows another project. */
export function DeletedProject(): ReactNode {
  const deleted = useProject(({ deletedElsewhere }) => deletedElsewhere);
  const dismiss = (): void => useProject.setState({ deletedElsewhere: null });
  return (
    deleted && (
      <Callout tone="warning" actions={<Button onClick={dismiss}>{t('Dismiss')}</Button>}>
        {t('The project {{name}} was deleted in another tab.', { name: nameOf(deleted) })}
      </Callout>
    )
  );
}
