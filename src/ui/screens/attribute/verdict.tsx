import { useState, type ReactNode } from 'react';
import { OTHERS_FOLDER } from '../../../options/attribution.ts';
import { wordRecord } from '../../../report/verdict.ts';
import type { Answer } from '../../../worker/attribute/attribute-one.ts';
import { Button } from '../../components/button.tsx';
import { Callout } from '../../components/callout.tsx';
import { DropZone, type DroppedFile } from '../../components/drop-zone.tsx';
import { Finding } from '../../evidence/finding.tsx';
import { useMethodName } from '../../evidence/model.ts';
import { describeError, say, t, tn } from '../../i18n.ts';
import { useLanguage } from '../../language.ts';
import { addFiles } from '../../state/corpus.ts';
import { isModelAlone } from '../../state/model-choice.ts';
import { useProject } from '../../state/project.ts';
import { chooseMethod } from '../../state/training.ts';
import { OtherHands } from './other-hands.tsx';
import type { LiveAnswer } from './use-answer.ts';
import './attribute.css';

export function Verdict({ live, children }: { live: LiveAnswer; children?: ReactNode }): ReactNode {
  const { result: answer, error, pending } = live;
  const hasWords = answer !== undefined && answer.words > 0;
  const hasTexts = useProject(({ project }) => !isModelAlone(project));
  return (
    <div className="verdict card stack" data-verdict={hasWords ? answer.verdict : undefined}>
      {/* oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an output element cannot hold paragraphs */}
      <div role="status" aria-label={t('Verdict')} aria-busy={pending}>
        {hasWords ? (
          <Finding {...{ answer, hasTexts }}>
            {answer.hasTimeline && <OtherHands text={answer.text} />}
          </Finding>
        ) : (
          <p className="muted">{whyNoAnswer(answer?.text, error)}</p>
        )}
      </div>
      {hasWords && hasTexts && answer.remedy === 'other-writers' && <OtherWritersZone />}
      {hasWords && <Reliability answer={answer} />}
      {hasWords && answer.needsRomanisedReading && <RomanisedHint canRetrain={hasTexts} />}
      {hasWords && children}
    </div>
  );
}

function OtherWritersZone(): ReactNode {
  const [added, setAdded] = useState<number>();
  const countDocuments = (): number => useProject.getState().project?.documents ?? 0;
  async function add(files: DroppedFile[]): Promise<void> {
    const before = countDocuments();
    setAdded(undefined);
    await addFiles(files.map(({ path, file }) => ({ path: `${OTHERS_FOLDER}/${path}`, file })));
    setAdded(countDocuments() - before);
  }
  return (
    <>
      <DropZone label={t('Texts by other writers')} onFiles={add} exact>
        <span className="muted small">
          {t('Drop texts by other writers here, a file or folder for each.')}
        </span>
      </DropZone>
      {added !== undefined && (
        <Callout tone={added > 0 ? undefined : 'warning'}>
          {added > 0
            ? t('Texts added to the corpus: {{added}}.', { added })
            : t('No text was added. See the notes on Corpus.')}
        </Callout>
      )}
    </>
  );
}

function RomanisedHint({ canRetrain }: { canRetrain: boolean }): ReactNode {
  if (!canRetrain)
    return <Callout>{t('Is this romanised Bengali? This model reads only Bengali letters.')}</Callout>;
  return (
    <Callout actions={<Button onClick={() => chooseMethod('fusion')}>{t('Answer with Fusion')}</Button>}>
      {t('Is this romanised Bengali? This method reads only Bengali letters, but Fusion reads both.')}
    </Callout>
  );
}

function whyNoAnswer(text: string | undefined, error: unknown): string {
  if (error) return describeError(error);
  return text?.trim()
    ? t('This text has no words, only digits or signs.')
    : t('The answer appears here as you type.');
}

function Reliability({ answer }: { answer: Answer }): ReactNode {
  const record = wordRecord(answer, useMethodName(answer.method), useLanguage());
  return (
    <p className="muted small">
      {tn(answer.words, 'This text has {{count}} word.', 'This text has {{count}} words.')}{' '}
      {record.map(say).join(' ')}
    </p>
  );
}
