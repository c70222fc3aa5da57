import { useState, type ReactNode } from 'react';
import type { GroupView } from '../../../../index.ts';
import { GROUPS } from '../../../../options/groups.ts';
import { Button } from '../../../components/button.tsx';
import { ErrorCallout } from '../../../components/callout.tsx';
import { t } from '../../../i18n.ts';
import { goTo, useSettings } from '../../../routing.ts';
import { projectsChanged } from '../../../state/project.ts';
import { fileGroups } from '../use-view.ts';

/** Labels the corpus, and leads to where Undo is. A text that stands alone is left to attribute. */
export function UseAsAuthors({ view: { groups, items, doubt } }: { view: GroupView }): ReactNode {
  const [error, setError] = useState<unknown>();
  const [isFiling, setIsFiling] = useState(false);
  const [{ within }, change] = useSettings(GROUPS);
  const labelled = groups.map(({ group, items: own }) => {
    const documents = own.flatMap((item) => items[item].documents);
    return { label: documents.length > 1 ? t('Writer {{group}}', { group }) : '', documents };
  });
  async function file(): Promise<void> {
    await fileGroups(labelled);
    // The old labels named the subject, and the new ones do not.
    if (within === 'author') change({ within: '' });
    goTo('corpus');
    await projectsChanged();
  }
  function start(): void {
    setIsFiling(true);
    void file()
      .catch(setError)
      .finally(() => setIsFiling(false));
  }
  return (
    <div className="stack">
      <Button
        kind="primary"
        disabled={isFiling || !!doubt || labelled.every(({ label }) => !label)}
        onClick={start}
      >
        {t('Use as authors')}
      </Button>
      <ErrorCallout error={error} />
    </div>
  );
}
