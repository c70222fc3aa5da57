import type { ReactNode } from 'react';
import { t } from '../i18n.ts';
import { authorColour } from '../palette.ts';

export function AuthorName({ name }: { name: string | null }): ReactNode {
  return (
    <span className="author-name">
      <Swatch colour={authorColour(name)} />
      <bdi>{name ?? t('Unknown')}</bdi>
    </span>
  );
}

export function Swatch({ colour }: { colour: string }): ReactNode {
  return <span className="swatch" style={{ background: colour }} />;
}
