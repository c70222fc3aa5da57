import { useState, type ReactNode } from 'react';
import type { MethodInfo } from '../../../engine/methods/method.ts';
import type { Settings } from '../../../options/settings.ts';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Select } from '../../components/fields.tsx';
import { SettingsForm } from '../../components/settings-form.tsx';
import { say, t } from '../../i18n.ts';
import { chooseMethod, useTraining } from '../../state/training.ts';

export function MethodSwitch(): ReactNode {
  const { methods, method: id, settings } = useTraining();
  const [isSetting, setIsSetting] = useState(false);
  const method = methods.find((candidate) => candidate.id === id);
  if (!method) return null;
  return (
    <div className="controls">
      <Select
        label={t('Method')}
        value={id}
        options={methods.map((each) => ({ value: each.id, label: say(each.name) }))}
        onChange={chooseMethod}
      />
      <Button onClick={() => setIsSetting(true)}>{t('Settings…')}</Button>
      {isSetting && <MethodSettings {...{ method, settings }} onClose={() => setIsSetting(false)} />}
    </div>
  );
}

interface SettingsProps {
  method: MethodInfo;
  settings: Settings;
  onClose(): void;
}

/** Settings take effect together, since each change would otherwise start a training of its own. */
function MethodSettings({ method, settings, onClose }: SettingsProps): ReactNode {
  const [values, setValues] = useState(settings);
  function apply(): void {
    void chooseMethod(method.id, values);
    onClose();
  }
  const actions = (
    <>
      <Button onClick={() => setValues({})}>{t('Use the defaults')}</Button>
      <Button kind="primary" onClick={apply}>
        {t('Apply')}
      </Button>
    </>
  );
  return (
    <Dialog title={say(method.name)} onClose={onClose} actions={actions}>
      <p>{say(method.summary)}</p>
      <SettingsForm declared={method.settings} values={values} onChange={setValues} />
    </Dialog>
  );
}
