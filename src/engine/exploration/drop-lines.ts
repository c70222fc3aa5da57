import { UserError } from '../../notice.ts';

const LINE = /[^\r\n]+/g;

/**
 * Blanks the lines in which a regular expression finds a match, so that all else keeps its place. A pattern can
 * backtrack for ever, and only the host can stop it.
 */
export function dropLines(text: string, pattern: string, onDrop?: (line: string) => void): string {
  if (pattern === '') return text;
  const unwanted = compile(pattern);
  return text.replace(LINE, (line) => {
    if (!unwanted.test(line)) return line;
    onDrop?.(line);
    return ' '.repeat(line.length);
  });
}

function compile(pattern: string): RegExp {
  try {
    return new RegExp(pattern, 'u');
  } catch {
    throw new UserError('“{{pattern}}” is not a regular expression. Check its brackets and backslashes.', {
      pattern,
    });
  }
}
