import { useState, type ReactNode } from 'react';
import { t } from '../i18n.ts';
import { Button } from './button.tsx';

export function CommandLine({ command }: { command: string }): ReactNode {
  const [copied, setCopied] = useState<string>();
  return (
    <div className="command-line">
      <code dir="ltr">{command}</code>
      {/* A page served over plain HTTP has no clipboard. */}
      {navigator.clipboard && (
        <Button
          kind="quiet"
          onClick={() => navigator.clipboard.writeText(command).then(() => setCopied(command))}
        >
          {copied === command ? t('Copied') : t('Copy')}
        </Button>
      )}
    </div>
  );
}
