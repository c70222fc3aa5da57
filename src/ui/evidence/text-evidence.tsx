import { useDeferredValue, type ReactNode } from 'react';
import { ErrorCallout } from '../components/callout.tsx';
import { Progress } from '../components/progress.tsx';
import { t } from '../i18n.ts';
import { useLive } from '../jobs/use-live.ts';
import { answering, useMethodName, useModel } from './model.ts';
import { ShadedText } from './shaded-text.tsx';
import { TellingWords } from './telling-words.tsx';

interface Props {
  text: string;
  /** By default the leader, and the runner-up. */
  first?: string;
  second?: string;
}

/** A text with the evidence that the open project's model finds in it, for one author against another. */
export function TextEvidence({ text, ...chosen }: Props): ReactNode {
  const model = useModel();
  const method = useMethodName(model?.method);
  const live = useLive(
    answering,
    model && (async (api) => ({ text, explanation: await api.explain(model, text, chosen) })),
    [model?.id, text, chosen.first, chosen.second],
  );
  const result = useDeferredValue(live.result);
  if (live.error) return <ErrorCallout error={live.error} />;
  if (!result) return model && <Progress label={t('Weighing the evidence…')} />;
  if (!result.explanation) return null;

  const { first, second, evidence } = result.explanation;
  if (!evidence) {
    return (
      <p className="muted">
        {t('{{method}} does not add up its score word by word, so the text cannot be shaded.', { method })}
      </p>
    );
  }
  const { difference, rest, tellingWords } = evidence;
  return (
    <div className="stack" aria-busy={live.pending || result !== live.result}>
      <ShadedText text={result.text} {...{ evidence, first, second }} />
      <TellingWords words={tellingWords} {...{ first, second }} />
      <p className="muted small">
        {t(
          'The shades are the model’s own ({{method}}). The score of {{first}} minus that of {{second}} is {{difference}}, of which {{words}} comes from the text and {{rest}} from no word.',
          { method, first, second, difference, words: difference - rest, rest: Number(rest.toFixed(6)) },
        )}
      </p>
    </div>
  );
}
