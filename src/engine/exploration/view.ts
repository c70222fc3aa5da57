import { notice } from '../../notice.ts';
import { withImpliedFeatures } from '../../options/exploration.ts';
import {
  changedSettings,
  resolveSettings,
  type DeclaredSettings,
  type GivenSettings,
} from '../../options/settings.ts';
import type { CorpusInput } from '../corpus/document.ts';
import { createRun, type Run } from '../numeric/run.ts';
import { Explorer } from './explorer.ts';

/** Something that can be asked of a corpus. It gives plain data. */
export type View<S, Result> = (
  corpus: CorpusInput | Explorer,
  options?: GivenSettings<S>,
  run?: Partial<Run>,
) => Promise<Result>;

/** Checks a view's options and fills in their defaults. One that has no effect is named, and set aside. */
export function defineView<S, Result>(
  declared: DeclaredSettings<S>,
  compute: (explorer: Explorer, settings: S) => Promise<Result>,
): View<S, Result> {
  return async (corpus, options = {}, run) => {
    const given = 'features' in declared ? withImpliedFeatures(options as object) : options;
    const resolved = resolveSettings(declared, given as GivenSettings<S>);
    const settings = resolveSettings(declared, changedSettings(declared, resolved) as GivenSettings<S>);
    const explorer = corpus instanceof Explorer ? corpus : new Explorer(corpus);
    explorer.run = createRun(run);
    for (const name in declared) {
      if (settings[name] !== resolved[name])
        explorer.run.notify(notice('“{{name}}” has no effect with these settings.', { name }));
    }
    return compute(explorer, settings);
  };
}
