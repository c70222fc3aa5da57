import type { Answer } from '../../../worker/attribute/attribute-one.ts';
import type { ModelAddress } from '../../../worker/attribute/open-model.ts';
import { answering, useModel } from '../../evidence/model.ts';
import { t } from '../../i18n.ts';
import { createProjectJob } from '../../jobs/job.ts';
import { useFollowing, type Live } from '../../jobs/use-live.ts';
import { useClosedSet } from './closed-set.tsx';
import { useDraft } from './draft.ts';

interface AskedText {
  model: ModelAddress;
  text: string;
  closedSet: boolean;
  /** Of the file or row that the text came from. */
  name?: string;
}

export type LiveAnswer = Live<Answer & { text: string }, AskedText>;

const attributing = createProjectJob(answering, async (api, { model, text, closedSet }: AskedText) => ({
  ...(await api.answer(model, text, closedSet)),
  text,
}));

/** Follows the text box. An empty box is asked about too, which loads the model before the first keystroke. */
export function useAnswer(): LiveAnswer {
  const model = useModel();
  const closedSet = useClosedSet();
  const { text, source } = useDraft();
  const name = source?.isEdited ? t('{{name}}, as edited here', { name: source.name }) : source?.name;
  return useFollowing(attributing, model && { model, text, closedSet, name });
}
