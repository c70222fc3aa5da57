import { useState, type ReactNode } from 'react';
import type { Evidence } from '../../engine/attribution/model.ts';
import { tellingSides } from '../../report/verdict.ts';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { onDemand } from '../components/on-demand.tsx';
import { Loading } from '../components/progress.tsx';
import { formatNumber } from '../format.ts';
import { t } from '../i18n.ts';
import { isModelAlone } from '../state/model-choice.ts';
import { useProject } from '../state/project.ts';

const Concordance = onDemand(() => import('../screens/explore/concordance.tsx'), Loading);

interface TellingWordsProps {
  words: Evidence['tellingWords'];
  first: string;
  second: string;
}

/** The weightiest words on each side. Each opens its lines in the corpus, if there is one. */
export function TellingWords({ words, first, second }: TellingWordsProps): ReactNode {
  const [opened, setOpened] = useState<string>();
  const hasTexts = useProject(({ project }) => !isModelAlone(project));
  return (
    <div className="telling-words columns">
      {tellingSides(words, first, second).map(({ author, words: telling }, side) => (
        <div key={side}>
          <p className="field-label">{t('Most telling for {{author}}', { author })}</p>
          {telling.length === 0 && <p className="muted">{t('No word.')}</p>}
          <ul className="row">
            {telling.map(({ word, weight }) => {
              const shown = (
                <>
                  <bdi>{word}</bdi>{' '}
                  <span className="muted small">{formatNumber(Number(Math.abs(weight).toPrecision(2)))}</span>
                </>
              );
              return (
                <li key={word}>
                  {hasTexts ? (
                    <Button title={t('Show its lines in the corpus')} onClick={() => setOpened(word)}>
                      {shown}
                    </Button>
                  ) : (
                    <span className="word">{shown}</span>
                  )}
                </li>
              );
            })}
          </ul>
        </div>
      ))}
      {opened !== undefined && (
        <Dialog
          wide
          title={t('“{{word}}” in the corpus', { word: opened })}
          onClose={() => setOpened(undefined)}
        >
          <Concordance word={opened} />
        </Dialog>
      )}
    </div>
  );
}
