import { useEffect, useState, type ReactNode } from 'react';
import { wordOtherHands } from '../../../report/verdict.ts';
import { answering, useModel } from '../../evidence/model.ts';
import { say } from '../../i18n.ts';
import { useLive } from '../../jobs/use-live.ts';

/** A timeline costs many verdicts, so it waits for a pause in the typing. */
const PAUSE_MS = 300;

/** A verdict is for the whole text, so it must say if a part seems to be by someone else. */
export function OtherHands({ text }: { text: string }): ReactNode {
  const model = useModel();
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const { result, pending } = useLive(
    answering,
    model && settled === text ? (api) => api.otherHands(model, text) : null,
    [model?.id, text],
  );
  return (
    !!result?.length &&
    !pending && <p className="other-hands">{wordOtherHands(result).map(say).join(' ')} </p>
  );
}
