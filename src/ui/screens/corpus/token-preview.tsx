import type { ReactNode } from 'react';
import { t } from '../../i18n.ts';
import { useLanguage } from '../../language.ts';

/** `script` is a code of ISO 15924, such as `Beng`. */
export function TokenPreview({ tokens, script }: { tokens: string[]; script: string }): ReactNode {
  const scriptNames = new Intl.DisplayNames(useLanguage(), { type: 'script' });
  return (
    <div className="field">
      <span className="field-label">
        {t('Script: {{script}}. The first tokens:', { script: scriptNames.of(script) ?? script })}
      </span>
      <ol className="tokens" dir="auto">
        {tokens.map((token, i) => (
          <li key={i}>{token}</li>
        ))}
      </ol>
    </div>
  );
}
