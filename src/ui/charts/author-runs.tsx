import type { ReactNode } from 'react';

import { authorMark, drawMark } from './marks.ts';
import { NameLabel, type Named } from './name-label.tsx';

interface AuthorRunsProps {
  rows: readonly Named[];
  /** Of a cell. */
  width: number;
  height: number;
  /** From the edge of the cells to the marks. */
  offset: number;
}

const LINE = 11;

/** Beside and above a matrix, the mark of each run of rows by one author, and their name where a run has room. */
export function AuthorRuns({ rows, width, height, offset }: AuthorRunsProps): ReactNode {
  const starts = [...rows.keys()].filter((i) => i === 0 || rows[i].author !== rows[i - 1].author);
  return starts.map((first, run) => {
    const length = (starts[run + 1] ?? rows.length) - first;
    const middle = first + length / 2;
    const radius = Math.min(4, (length * Math.min(width, height)) / 2);
    const { author } = rows[first];
    return (
      <g key={first}>
        <path {...drawMark(authorMark(author), [-offset, middle * height], radius)} />
        <path {...drawMark(authorMark(author), [middle * width, -offset], radius)} />
        {author !== null && length * height >= LINE && (
          <NameLabel of={{ author, name: author }} x={-offset - 9} y={middle * height} textAnchor="end" />
        )}
      </g>
    );
  });
}
