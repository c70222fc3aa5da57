import { UserError } from '../notice.ts';

/** How long a host lets `dropLines` work on one text. A sound pattern is a hundred times faster. */
export function patternDeadlineMs(characters: number): number {
  return Math.ceil(1500 + characters / 500);
}

export function slowPatternError(pattern: string): UserError {
  return new UserError(
    'The pattern “{{pattern}}” was stopped, as it takes too long. A repeat inside a repeat, as in (a+)+, has endless ways to match. Write it with one repeat, as in [\\w\\s]+.',
    { pattern },
  );
}
