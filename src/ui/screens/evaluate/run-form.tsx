import { useMemo, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { MethodInfo } from '../../../engine/methods/method.ts';
import { notice } from '../../../notice.ts';
import type { Split } from '../../../options/evaluation.ts';
import type { Project } from '../../../project/records.ts';
import type { Offer } from '../../../worker/services/evaluation.ts';
import { Button } from '../../components/button.tsx';
import { ErrorCallout } from '../../components/callout.tsx';
import { Disclosure } from '../../components/disclosure.tsx';
import { SettingField } from '../../components/settings-form.tsx';
import { t } from '../../i18n.ts';
import { useLive } from '../../jobs/use-live.ts';
import { useSettings } from '../../routing.ts';
import { useTraining } from '../../state/training.ts';
import { declareForm, optionsOf, presetOptionsOf } from './form.ts';
import { useMethodSettings } from './method-settings.ts';
import { MoreSettings } from './more-settings.tsx';
import { Publications } from './publications.tsx';
import { evaluating, reviewer, startRun, useTestCorpus } from './runs.ts';
import { TestCorpus } from './test-corpus.tsx';

const SPLIT_HELP: Record<Split, MethodInfo['summary']> = {
  works: notice('Each work is judged by a model that has seen none of it.'),
  'leave-one-out': notice('Gets the most from a small corpus, with one training for each work.'),
  random: notice('As in most papers. Parts of one work fall on both sides, which flatters.'),
  field: notice('Shows whether a model carries over to another genre, source or time.'),
  test: notice('Trains on the whole corpus, and judges the files that you add here.'),
};

export function RunForm({ project }: { project: Project }): ReactNode {
  const { result: offer, error } = useLive(reviewer, (api) => api.offer(project.id), [project.revision]);
  const hasMethods = useTraining(({ methods }) => methods.length > 0);
  return offer && hasMethods ? <Fields project={project} offer={offer} /> : <ErrorCallout error={error} />;
}

function Fields({ project, offer }: { project: Project; offer: Offer }): ReactNode {
  // Until the user says otherwise, what is evaluated is the model that answers on the Attribute screen.
  const { methods, method: answering, settings: answeringSettings } = useTraining();
  const declared = useMemo(() => declareForm(offer, methods, answering), [offer, methods, answering]);
  const [form, change] = useSettings(declared);
  const method = methods.find(({ id }) => id === form.method) ?? methods[0];
  const [settings, setSettings] = useMethodSettings(method, method.id === answering ? answeringSettings : {});
  const [presetRuns, setPresetRuns] = useState(0);
  const { kept, unread } = useTestCorpus(project);
  const test = form.split === 'test' && !unread ? kept : undefined;
  const disabled = useStore(evaluating, (job) => job.running) || (form.split === 'test' && !test);

  const field = (name: 'method' | 'split' | 'foldBy', help = declared[name].help): ReactNode => (
    <SettingField
      setting={{ ...declared[name], help }}
      value={form[name]}
      onChange={(value) => change({ [name]: value })}
    />
  );
  return (
    <div className="card stack evaluation-form">
      <div className="controls">
        {field('method', method.summary)}
        {field('split', SPLIT_HELP[form.split])}
        {form.split === 'field' && field('foldBy')}
        <Button
          kind="primary"
          disabled={disabled}
          onClick={() => startRun(optionsOf(form, method, settings), test)}
        >
          {t('Run the evaluation')}
        </Button>
      </div>
      {form.split === 'test' && <TestCorpus project={project} />}
      <Disclosure summary={t('Settings and comparisons')}>
        <MoreSettings
          {...{ declared, method, settings }}
          hasFields={offer.fields.length > 0}
          onSettings={setSettings}
        />
      </Disclosure>
      {/* A new key closes it, which brings the results into view. */}
      <Disclosure key={presetRuns} summary={t('Repeat a publication on this corpus')}>
        <Publications
          {...{ disabled, methods }}
          presets={offer.presets}
          split={form.split}
          onRun={(options) => {
            setPresetRuns(presetRuns + 1);
            void startRun(presetOptionsOf(form, options), test);
          }}
        />
      </Disclosure>
    </div>
  );
}
