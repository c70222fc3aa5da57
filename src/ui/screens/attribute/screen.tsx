import { useDeferredValue, useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { NeedsTexts } from '../../components/needs-texts.tsx';
import { onDemand } from '../../components/on-demand.tsx';
import { Page } from '../../components/page.tsx';
import { Loading } from '../../components/progress.tsx';
import { useModel } from '../../evidence/model.ts';
import { t } from '../../i18n.ts';
import { canTrain, isModelAlone } from '../../state/model-choice.ts';
import { useOpenProject } from '../../state/project.ts';
import { training, useTraining } from '../../state/training.ts';
import { TrainingStatus } from '../../training/training-status.tsx';
import { AnswerNotes } from './answer-notes.tsx';
import { useDraft } from './draft.ts';
import { EvidencePanel } from './evidence-panel.tsx';
import { ManyTexts } from './many-texts.tsx';
import { MethodSwitch } from './method-switch.tsx';
import { RawProducts, RomanisedForm } from './paper-view.tsx';
import { PriorControls } from './prior.tsx';
import { TextBox } from './text-box.tsx';
import { useAnswer } from './use-answer.ts';
import { Verdict } from './verdict.tsx';

const ProbabilityBars = onDemand(() => import('./probability-bars.tsx'));
const Timeline = onDemand(() => import('../explore/timeline.tsx'));
const PastedHands = onDemand(() => import('../explore/pasted-hands.tsx'));

export default function AttributeScreen(): ReactNode {
  const model = useModel();
  const project = useOpenProject();
  const lacksAuthors = !canTrain(project);
  const hasFailed = useStore(training, ({ error }) => !!error);
  const isOpening =
    useTraining(({ methods }) => methods.length === 0) && !hasFailed && project.models.length > 0;
  return (
    <Page
      title={t('Attribute')}
      lead={t('Which of the corpus’s authors wrote this text, how sure is that, and why?')}
      actions={!lacksAuthors && <MethodSwitch />}
    >
      <TrainingStatus />
      {isModelAlone(project) && (
        <p className="muted small">
          {t('This model came without its texts, so no other method or setting can be tried.')}
        </p>
      )}
      {isOpening && <Loading />}
      {model && <OneText />}
      {model && <ManyTexts model={model} />}
      {!model && !isOpening && lacksAuthors && !isModelAlone(project) && (
        <>
          <NeedsTexts title={t('There are no authors to choose from yet')}>
            {t('Add texts by at least two authors, or try a sample.')}
          </NeedsTexts>
          <PastedHands />
        </>
      )}
    </Page>
  );
}

function OneText(): ReactNode {
  const live = useAnswer();
  const authors = useTraining(({ ready }) => ready?.authors);
  // The verdict is painted first, and the rest when no keystroke is waiting.
  const settled = useDeferredValue(live.result);
  const answer = settled?.words ? settled : undefined;
  // The timeline's code is fetched ahead, or it would hold up the paint of a long text's verdict.
  const expectsTimeline = useDraft(({ shown, text }) => shown !== text) || answer !== undefined;
  useEffect(() => void (expectsTimeline && Timeline.preload()), [expectsTimeline]);
  return (
    <>
      <div className="answering">
        <TextBox rows={5}>
          <AnswerNotes live={live} />
          <PriorControls />
        </TextBox>
        <Verdict live={live} />
        {answer && authors && (
          <div className="stack">
            <EvidencePanel text={answer.text} method={answer.method} authors={authors} />
            {answer.romanised && (
              <RomanisedForm key={answer.method} text={answer.romanised} open={answer.scoresAreProducts} />
            )}
          </div>
        )}
        {answer && <ProbabilityBars answer={answer} />}
      </div>
      {answer?.hasTimeline && <Timeline text={answer.text} />}
      {answer?.scoresAreProducts && <RawProducts ranking={answer.ranking} />}
    </>
  );
}
