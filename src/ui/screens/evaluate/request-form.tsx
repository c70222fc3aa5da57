import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Split } from '../../../engine/evaluation/request.ts';
import type { Project } from '../../../project/records.ts';
import { Button } from '../../components/button.tsx';
import { Disclosure } from '../../components/disclosure.tsx';
import { Select } from '../../components/fields.tsx';
import { say, t } from '../../i18n.ts';
import { useTraining } from '../../state/training.ts';
import { toRequest, useForm } from './form.ts';
import { MoreSettings } from './more-settings.tsx';
import { Publications } from './publications.tsx';
import { startRun, evaluating } from './runs.ts';
import { TestCorpus, testCorpusOf } from './test-corpus.tsx';

export function RequestForm({ project }: { project: Project }): ReactNode {
  const training = useTraining();
  const form = useForm();
  const running = useStore(evaluating, (job) => job.running);
  const [presetRuns, setPresetRuns] = useState(0);
  const method = training.methods.find(({ id }) => id === (form.method ?? training.method));
  if (!method) return null;

  // Until the user says otherwise, what is evaluated is the model that answers on the Attribute screen.
  const settings = form.settings ?? (method.id === training.method ? training.settings : {});
  const testId = form.split === 'test' ? testCorpusOf(project)?.id : undefined;
  const disabled = running || (form.split === 'test' && !testId);
  const splits: Record<Split, [label: string, help: string]> = {
    works: [t('Held-out works'), t('Each work is judged by a model that has seen none of it.')],
    'leave-one-out': [
      t('One work left out at a time'),
      t('Gets the most from a small corpus, with one training for each work.'),
    ],
    test: [
      t('A separate test corpus'),
      t('Trains on the whole corpus, and judges the files that you add here.'),
    ],
    random: [
      t('A random split of passages'),
      t('As in most papers. Parts of one work fall on both sides, which flatters.'),
    ],
  };

  return (
    <div className="card stack evaluation-form">
      <div className="controls">
        <Select
          label={t('Method')}
          help={say(method.summary)}
          value={method.id}
          options={training.methods.map(({ id, name }) => ({ value: id, label: say(name) }))}
          onChange={(id) => useForm.setState({ method: id, settings: null, sweepSetting: '' })}
        />
        <Select
          label={t('Test on')}
          help={splits[form.split][1]}
          value={form.split}
          options={Object.entries(splits).map(([split, [label]]) => ({ value: split as Split, label }))}
          onChange={(split) => useForm.setState({ split })}
        />
        <Button
          kind="primary"
          disabled={disabled}
          onClick={() => startRun(toRequest(form, method, settings), testId)}
        >
          {t('Run the evaluation')}
        </Button>
      </div>
      {form.split === 'test' && <TestCorpus project={project} />}
      <Disclosure summary={t('Settings and comparisons')}>
        <MoreSettings method={method} settings={settings} />
      </Disclosure>
      {/* A new key closes it, which brings the results into view. */}
      <Disclosure key={presetRuns} summary={t('Repeat a publication on this corpus')}>
        <Publications
          disabled={disabled}
          onRun={(request) => {
            setPresetRuns(presetRuns + 1);
            void startRun({ ...request, seed: form.seed }, testId);
          }}
        />
      </Disclosure>
    </div>
  );
}
