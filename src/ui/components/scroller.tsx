import type { ComponentProps, ReactNode } from 'react';

/** A box that may scroll, and so has to be within the keyboard's reach. */
export function Scroller({ label, ...rest }: { label: string } & ComponentProps<'div'>): ReactNode {
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex, jsx-a11y/prefer-tag-over-role
  return <div role="group" aria-label={label} tabIndex={0} {...rest} />;
}
