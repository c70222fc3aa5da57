import type { ReactNode } from 'react';
import type { Extra } from '../../../engine/evaluation/request.ts';
import type { MethodInfo } from '../../../engine/methods/method.ts';
import type { Settings } from '../../../options/settings.ts';
import { Checkbox, NumberField, Select, TextField } from '../../components/fields.tsx';
import { SettingsForm } from '../../components/settings-form.tsx';
import { say, t } from '../../i18n.ts';
import { useTraining } from '../../state/training.ts';
import { useForm, valuesToSweep } from './form.ts';

const change = useForm.setState;

export function MoreSettings({ method, settings }: { method: MethodInfo; settings: Settings }): ReactNode {
  const form = useForm();
  const others = useTraining(({ methods }) => methods).filter(({ id }) => id !== method.id);
  const extras: [Extra, string][] = [
    ['random', t('Beside the papers’ random split')],
    ['lengths', t('Accuracy by text length')],
    ['learning', t('Learning curve')],
    ['reliability', t('Reliability of the probabilities')],
  ];
  return (
    <>
      <Group legend={t('Folds and texts')}>
        <NumberField
          label={t('Folds')}
          min={2}
          max={100}
          disabled={form.split === 'test'}
          value={form.folds}
          onChange={(folds) => change({ folds })}
        />
        <Select
          label={t('What to score')}
          value={form.unit}
          options={[
            { value: 'auto', label: t('Documents, with long ones as passages in folds') },
            { value: 'whole', label: t('Whole documents') },
            { value: 'words', label: t('Passages of a set length') },
            { value: 'sentence', label: t('Sentences') },
          ]}
          onChange={(unit) => change({ unit })}
        />
        {form.unit === 'words' && (
          <NumberField
            label={t('Words in a passage')}
            min={1}
            max={1_000_000}
            value={form.words}
            onChange={(words) => change({ words })}
          />
        )}
        <NumberField
          label={t('Seed')}
          min={0}
          max={2 ** 31 - 1}
          value={form.seed}
          onChange={(seed) => change({ seed })}
        />
      </Group>
      <Group legend={t('Further results')}>
        <Checkboxes options={extras} chosen={form.extras} onChange={(chosen) => change({ extras: chosen })} />
      </Group>
      <Group legend={t('Compare on the same folds with')}>
        <Checkboxes
          options={others.map(({ id, name }) => [id, say(name)])}
          chosen={form.compare}
          onChange={(compare) => change({ compare })}
        />
      </Group>
      {Object.keys(method.settings).length > 0 && (
        <>
          <Group legend={t('Settings of “{{method}}”', { method: say(method.name) })}>
            <SettingsForm
              declared={method.settings}
              values={settings}
              onChange={(values) => change({ method: method.id, settings: values })}
            />
          </Group>
          <Sweep method={method} />
        </>
      )}
    </>
  );
}

function Sweep({ method }: { method: MethodInfo }): ReactNode {
  const { sweepSetting, sweepValues } = useForm();
  const options = Object.entries(method.settings).flatMap(([value, { kind, label }]) =>
    kind === 'text' ? [] : { value, label: say(label) },
  );
  return (
    <Group legend={t('Sweep over one setting')}>
      <Select
        label={t('Setting to vary')}
        value={sweepSetting}
        options={[{ value: '', label: t('No sweep') }, ...options]}
        onChange={(name) =>
          change({ sweepSetting: name, sweepValues: name && valuesToSweep(method.settings[name]) })
        }
      />
      {sweepSetting && (
        <TextField
          label={t('Values, with commas between')}
          value={sweepValues}
          onChange={(text) => change({ sweepValues: text })}
        />
      )}
    </Group>
  );
}

function Group({ legend, children }: { legend: string; children: ReactNode }): ReactNode {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div className="controls">{children}</div>
    </fieldset>
  );
}

interface CheckboxesProps<Value> {
  options: [Value, label: string][];
  chosen: Value[];
  onChange(chosen: Value[]): void;
}

function Checkboxes<Value extends string>({ options, chosen, onChange }: CheckboxesProps<Value>): ReactNode {
  return options.map(([value, label]) => (
    <Checkbox
      key={value}
      label={label}
      value={chosen.includes(value)}
      onChange={(on) => onChange(on ? [...chosen, value] : chosen.filter((other) => other !== value))}
    />
  ));
}
