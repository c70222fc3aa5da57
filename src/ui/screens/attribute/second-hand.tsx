import { useEffect, useState, type ReactNode } from 'react';
import { wordSecondHand } from '../../../report/verdict.ts';
import { answering, useModel } from '../../evidence/model.ts';
import { say } from '../../i18n.ts';
import { useLive } from '../../jobs/use-live.ts';

/** A timeline costs many verdicts, so it waits for a pause in the typing. */
const PAUSE_MS = 300;

/** A verdict is for the whole text, so it must say if a part seems to be by someone else. */
export function SecondHand({ text }: { text: string }): ReactNode {
  const model = useModel();
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const { result, pending } = useLive(
    answering,
    model && settled === text ? (api) => api.secondHand(model, text) : null,
    [model?.id, text],
  );
  return result && !pending && <p className="second-hand">{say(wordSecondHand(result))} </p>;
}
