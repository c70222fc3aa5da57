import type { ReactNode } from 'react';
import type { TokenSample } from '../../../project/views/previews.ts';
import { t } from '../../i18n.ts';

export function TokenPreview({ script, tokens }: TokenSample): ReactNode {
  const names: Record<string, string> = { Bengali: t('Bengali'), Latin: t('Latin') };
  return (
    <div className="field">
      <span className="field-label">
        {t('Script: {{script}}. The first tokens:', {
          script: script === null ? '–' : (names[script] ?? script),
        })}
      </span>
      <ol className="tokens" dir="auto">
        {tokens.map((token, i) => (
          <li key={i}>{token}</li>
        ))}
      </ol>
    </div>
  );
}
