import { useDeferredValue, type ReactNode } from 'react';
import { wordBalance } from '../../report/verdict.ts';
import { ErrorCallout } from '../components/callout.tsx';
import { Progress } from '../components/progress.tsx';
import { say, t } from '../i18n.ts';
import { useLive } from '../jobs/use-live.ts';
import { useLanguage } from '../language.ts';
import { answering, useModel } from './model.ts';
import { ShadedText } from './shaded-text.tsx';
import { TellingWords } from './telling-words.tsx';

interface TextEvidenceProps {
  text: string;
  /** By default the leader, and the runner-up. */
  first?: string;
  second?: string;
}

/** A text with the evidence that the open project's model finds in it, for one author against another. */
export function TextEvidence({ text, ...chosen }: TextEvidenceProps): ReactNode {
  const model = useModel();
  const language = useLanguage();
  const live = useLive(
    answering,
    model &&
      (async (api) => ({
        text,
        explanation: await api.explain(model, text, { for: chosen.first, against: chosen.second }),
      })),
    [model?.id, text, chosen.first, chosen.second],
  );
  const result = useDeferredValue(live.result);
  if (live.error) return <ErrorCallout error={live.error} />;
  if (!result) return model && <Progress label={t('Weighing the evidence…')} />;
  if (!result.explanation) return null;

  const { first, second, evidence } = result.explanation;
  const balance = (
    <p className="muted small">{wordBalance(result.explanation, language).map(say).join(' ')}</p>
  );
  if (!evidence) return balance;
  return (
    <div className="stack" aria-busy={live.pending || result !== live.result}>
      <ShadedText text={result.text} {...{ evidence, first, second }} />
      <TellingWords words={evidence.tellingWords} {...{ first, second }} />
      {balance}
    </div>
  );
}
