import { useMemo } from 'react';
import type { Answer } from '../../../worker/attribute/attribute-one.ts';
import { answering, useModel } from '../../evidence/model.ts';
import { useLive, type Live } from '../../jobs/use-live.ts';
import { useDraft } from './draft.ts';

export type LiveAnswer = Live<Answer & { text: string }>;

/** Follows the text box. An empty box is asked about too, which loads the model before the first keystroke. */
export function useAnswer(): LiveAnswer {
  const model = useModel();
  const { shown, held } = useDraft();
  const text = useMemo(() => shown + held, [shown, held]);
  return useLive(answering, model && (async (api) => ({ ...(await api.answer(model, text)), text })), [
    model?.id,
    text,
  ]);
}
