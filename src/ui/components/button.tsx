import type { ComponentProps, ReactNode } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  kind?: 'primary' | 'quiet' | 'danger' | 'link';
}

export function Button({ kind, className, ...rest }: ButtonProps): ReactNode {
  return <button type="button" className={['button', kind, className].filter(Boolean).join(' ')} {...rest} />;
}
