import { patternDeadlineMs, slowPatternError } from '../../../options/line-pattern.ts';
import { connect } from '../../../worker/client.ts';
import type { OpenProject } from '../../../worker/services/explore.ts';

const trials = new Map<string, Promise<void>>();

/** Fails if a pattern takes too long on some text. It has a worker of its own, so Explore's is never stuck. */
export function tryPattern(project: OpenProject, pattern: string): Promise<void> {
  const key = JSON.stringify([project, pattern]);
  if (!trials.has(key)) trials.set(key, runTrial(project, pattern));
  return trials.get(key)!;
}

function runTrial(project: OpenProject, pattern: string): Promise<void> {
  const client = connect('explore');
  let watchdog: ReturnType<typeof setTimeout>;
  return new Promise<void>((resolve, reject) => {
    const onText = (characters: number): void => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => reject(slowPatternError(pattern)), patternDeadlineMs(characters));
    };
    client.api.tryPattern(project, pattern, onText).then(resolve, reject);
  }).finally(() => {
    clearTimeout(watchdog);
    client.stop();
  });
}
