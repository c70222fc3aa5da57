import { useState, type ReactNode } from 'react';
import type { Request } from '../../../engine/evaluation/request.ts';
import { Button } from '../../components/button.tsx';
import { ErrorCallout } from '../../components/callout.tsx';
import { Checkbox } from '../../components/fields.tsx';
import { say, t } from '../../i18n.ts';
import { useLive } from '../../jobs/use-live.ts';
import { hrefOf } from '../../routing.ts';
import { reviewer } from './runs.ts';

interface Props {
  disabled: boolean;
  onRun(request: Request): void;
}

export function Publications({ disabled, onRun }: Props): ReactNode {
  const { result: presets = [], error } = useLive(reviewer, (api) => api.presets(), []);
  const [romanised, setRomanised] = useState(false);
  return (
    <>
      <ErrorCallout error={error} />
      <ul className="presets">
        {presets.map(({ id, name, summary }) => (
          <li key={id} className="stack">
            <strong>{say(name)}</strong>
            <p className="muted small">{say(summary)}</p>
            {id === 'fusion' && (
              <Checkbox
                label={t('The corpus is romanised Bengali')}
                value={romanised}
                onChange={setRomanised}
              />
            )}
            <Button
              disabled={disabled}
              aria-label={t('Run: {{name}}', { name: say(name) })}
              onClick={() => onRun({ preset: id, settings: id === 'fusion' ? { romanised } : {} })}
            >
              {t('Run')}
            </Button>
          </li>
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
