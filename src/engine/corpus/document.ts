import type { Tokens } from '../text/tokens.ts';

export interface DocumentLabels {
  /** What the user calls it: a file's name, or a table's name and row. */
  name: string;
  /** Null marks a text to attribute. */
  author: string | null;
  /** Documents of one author and work stay on one side of every fold. */
  work: string;
}

/** One file or one table row, as the user wrote it. */
export interface Document extends DocumentLabels {
  text: string;
}

export interface TokenisedDocument extends DocumentLabels {
  tokens: Tokens;
}
