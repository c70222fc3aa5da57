import type { Notice } from '../../notice.ts';
import type { DeclaredSettings, Settings } from '../../options/settings.ts';
import type { TrainingSet } from '../corpus/training-set.ts';
import type { Estimator, Scale } from '../selection/estimator.ts';

/** What the page and the command line show of a method. */
export interface MethodInfo<S = Settings> {
  id: string;
  name: Notice;
  /** One sentence, with the source if there is one. */
  summary: Notice;
  scale: Scale;
  settings: DeclaredSettings<S>;
  /** It weighs numbers and the letters inside words too, and no paper fixes its input: secrets are cut from that. */
  readsEveryToken?: boolean;
  /** Its models cut scripts without spaces into the words that they know, and so answer alike in every browser. */
  cutsKnownWords?: boolean;
}

/** A method that is one estimator. Evaluation, calibration, storage, the CLI and the form know no more of it. */
export type Method<Parameters = unknown, S = Settings> = MethodInfo<S> &
  Estimator<Parameters, S> & {
    /** Decides once what depends on the corpus, so that the folds that calibrate a model are trained as it is. */
    settle?(set: TrainingSet, settings: S): S;
  };

/** A method that stacks estimators: a logistic regression on their out-of-fold scores weighs them. */
export interface StackedMethod extends MethodInfo {
  /** All that its models may hold. */
  estimators: Estimator[];
  parts(set: TrainingSet, settings: Settings): Part[];
}

export interface Part {
  estimator: Estimator;
  settings: Settings;
  /** The prior's mean for its share of the stack, at a length of text. At 0 it is not even scored. */
  share(words: number): number;
  /** Whether it corrects the first part, and so is measured in that one's deviations and not in its own. */
  isCorrection?: boolean;
}

/** A single estimator is a stack of one. */
export function partsOf(method: Method | StackedMethod, settings: Settings, set: TrainingSet): Part[] {
  if ('parts' in method) return method.parts(set, settings);
  return [{ estimator: method, settings: method.settle?.(set, settings) ?? settings, share: () => 1 }];
}

/** As an estimator's. A stack trains each of its parts on the whole set and on folds. */
export function effortOf(method: Method | StackedMethod): number {
  return 'parts' in method ? 8 : (method.effort ?? 1);
}
