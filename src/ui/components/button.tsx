import type { ComponentProps, ReactNode } from 'react';

interface Props extends ComponentProps<'button'> {
  kind?: 'primary' | 'quiet' | 'danger' | 'link';
}

export function Button({ kind, className, ...rest }: Props): ReactNode {
  return <button type="button" className={['button', kind, className].filter(Boolean).join(' ')} {...rest} />;
}
