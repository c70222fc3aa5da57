import { useState, type ReactNode } from 'react';
import { describeError, t } from '../i18n.ts';
import { Button } from './button.tsx';

interface ExportButtonsProps {
  /** What is saved, for those who cannot see what the buttons stand beside. */
  title: string;
  /** By the name of each format, what saves it. */
  formats: Record<string, () => void | Promise<void>>;
}

export function ExportButtons({ title, formats }: ExportButtonsProps): ReactNode {
  const [error, setError] = useState<unknown>();
  return (
    <div className="exports">
      <span aria-hidden="true">{t('Save as')}</span>
      {Object.entries(formats).map(([format, save]) => (
        <Button
          key={format}
          kind="quiet"
          aria-label={t('Save “{{title}}” as {{format}}', { title, format })}
          onClick={() => Promise.resolve().then(save).then(setError, setError)}
        >
          {format}
        </Button>
      ))}
      {Boolean(error) && <span role="alert">{describeError(error)}</span>}
    </div>
  );
}
