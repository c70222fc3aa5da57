import type { ReactNode } from 'react';
import { FEWEST_WORDS_FOR_HANDS } from '../../../options/groups.ts';
import type { Project } from '../../../project/records.ts';
import { Button } from '../../components/button.tsx';
import { Callout } from '../../components/callout.tsx';
import { t } from '../../i18n.ts';
import { hrefOf } from '../../routing.ts';
import { FILES_ARE_AUTHORS, isNumberedPile, isUnlabelled } from '../../state/pile.ts';
import { setProjectSetting } from '../../state/project.ts';

/** Leads a corpus without a line-up to the question that it can answer. */
export default function OtherQuestions({ project }: { project: Project }): ReactNode {
  if (project.documents === 1 && project.words >= FEWEST_WORDS_FOR_HANDS)
    return (
      <Callout actions={linkTo('timeline', t('Look for a second hand'))}>
        {t('With one long text you can ask whether one person wrote all of it.')}
      </Callout>
    );
  if (!isUnlabelled(project)) return null;
  const actions = (
    <>
      {linkTo('groups', t('Group them by writer'))}
      {isNumberedPile(project) && (
        <Button onClick={() => setProjectSetting(FILES_ARE_AUTHORS, true)}>
          {t('No, each file is an author')}
        </Button>
      )}
    </>
  );
  return (
    <Callout actions={actions}>
      {t('Is this a pile of unsigned texts? Lekhok can find which are by the same person.')}
    </Callout>
  );
}

function linkTo(view: string, label: string): ReactNode {
  return (
    <a className="button primary" href={hrefOf('explore', { view })}>
      {label}
    </a>
  );
}
