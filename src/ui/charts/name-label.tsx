import { max } from 'd3-array';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { inkOf } from '../palette.ts';
import { authorMark, type Mark } from './marks.ts';
import { textWidth } from './text-width.ts';

/** A leaf of a tree, or a row of a matrix. */
export interface Named {
  name: string;
  author: string | null;
  /** In place of its author's, if `author` names a group or a value of a field. */
  mark?: Mark;
  isSelected?: boolean;
  onClick?(event: MouseEvent): void;
}

const BOLD_WIDENING = 1.1;

export function fullName({ name, author }: Pick<Named, 'name' | 'author'>): string {
  return author === null || author === name ? name : `${author}: ${name}`;
}

export function markOf({ author, mark }: Named): Mark {
  return mark ?? authorMark(author);
}

/** The room that the longest label needs, even when it is selected. */
export function widestLabel(all: readonly Named[], size: number): number {
  return Math.ceil(BOLD_WIDENING * max(all, (named) => textWidth(fullName(named), size))!) + 4;
}

/** A text's author, in their colour, and its name. */
export function NameLabel({ of, ...rest }: { of: Named } & ComponentProps<'text'>): ReactNode {
  const { author, name, isSelected, onClick } = of;
  return (
    <text
      className={onClick && (isSelected ? 'item-label selected' : 'item-label')}
      dy="0.33em"
      onClick={onClick}
      {...rest}
    >
      {author !== null && (
        <tspan fill={inkOf(markOf(of).colour)} fontWeight={650}>
          {author}
        </tspan>
      )}
      {name !== author && `${author === null ? '' : '\u00a0'}${name}`}
    </text>
  );
}
