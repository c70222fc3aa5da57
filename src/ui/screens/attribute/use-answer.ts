import type { AttributionOptions } from '../../../options/attribution.ts';
import type { Answer } from '../../../worker/attribute/attribute-one.ts';
import type { ModelAddress } from '../../../worker/attribute/open-model.ts';
import { answering, useModel } from '../../evidence/model.ts';
import { t } from '../../i18n.ts';
import { createProjectJob } from '../../jobs/job.ts';
import { useFollowing, type Live } from '../../jobs/use-live.ts';
import { useDraft } from './draft.ts';
import { usePrior } from './prior.tsx';

interface AskedText {
  model: ModelAddress;
  text: string;
  prior: AttributionOptions;
  /** Of the file or row that the text came from. */
  name?: string;
}

export type LiveAnswer = Live<Answer & { text: string }, AskedText>;

const attributing = createProjectJob(answering, async (api, { model, text, prior }: AskedText) => ({
  ...(await api.answer(model, text, prior)),
  text,
}));

/** Follows the text box. An empty box is asked about too, which loads the model before the first keystroke. */
export function useAnswer(): LiveAnswer {
  const model = useModel();
  const prior = usePrior();
  const { text, source } = useDraft();
  const name = source?.isEdited ? t('{{name}}, as edited here', { name: source.name }) : source?.name;
  return useFollowing(attributing, model && { model, text, prior, name });
}
