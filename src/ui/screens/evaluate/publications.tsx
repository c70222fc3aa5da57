import { useState, type ReactNode } from 'react';
import type { EvaluationOptions } from '../../../engine/evaluation/design.ts';
import type { MethodInfo } from '../../../engine/methods/method.ts';
import { SPLIT_NAMES, type Split } from '../../../options/evaluation.ts';
import type { Settings } from '../../../options/settings.ts';
import type { Offer } from '../../../worker/services/evaluation.ts';
import { Button } from '../../components/button.tsx';
import { Checkbox } from '../../components/fields.tsx';
import { SettingsForm } from '../../components/settings-form.tsx';
import { say, t } from '../../i18n.ts';
import { hrefOf } from '../../routing.ts';

interface PublicationsProps {
  methods: MethodInfo[];
  /** As chosen above. */
  split: Split;
  disabled: boolean;
  onRun(options: EvaluationOptions): void;
}

export function Publications({ presets, ...props }: PublicationsProps & Pick<Offer, 'presets'>): ReactNode {
  return (
    <>
      <ul className="presets">
        {presets.map((preset) => (
          <Publication key={`${preset.id} ${props.split}`} preset={preset} {...props} />
        ))}
      </ul>
      <p className="row small">
        <span className="muted">{t('The other two publications:')}</span>
        <a href={hrefOf('explore', { view: 'scatter' })}>
          {t('the CNG study of Sanskrit texts, in Explore')}
        </a>
        <a href={hrefOf('verify', { view: 'pan' })}>{t('cosine and overlap at PAN 2013, in Verify')}</a>
      </p>
    </>
  );
}

function Publication({
  preset,
  methods,
  split,
  disabled,
  onRun,
}: PublicationsProps & { preset: Offer['presets'][number] }): ReactNode {
  const { id, name, summary, offers, defaults } = preset;
  const [settings, setSettings] = useState<Settings>({});
  // A split that the user went out of their way to choose stands. Either way the card says which will run.
  const [followsPaper, setFollowsPaper] = useState(split === 'works');
  const ownSplit =
    defaults?.split !== split && split !== 'test' && split !== 'field' ? defaults?.split : undefined;
  const used = (followsPaper && ownSplit) || split;
  const method = methods.find((candidate) => candidate.id === preset.methods[0].method)!;
  return (
    <li className="stack">
      <strong>{say(name)}</strong>
      <p className="muted small">{say(summary)}</p>
      {offers && (
        <SettingsForm declared={method.settings} names={offers} values={settings} onChange={setSettings} />
      )}
      {ownSplit && (
        <Checkbox label={t('Split as the paper did')} value={followsPaper} onChange={setFollowsPaper} />
      )}
      <p className="small">{t('Tests on: {{split}}', { split: say(SPLIT_NAMES[used]) })}</p>
      <Button
        disabled={disabled}
        aria-label={t('Run: {{name}}', { name: say(name) })}
        onClick={() => onRun({ preset: id, settings, split: used })}
      >
        {t('Run')}
      </Button>
    </li>
  );
}
