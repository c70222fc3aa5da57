import type { MethodInfo } from '../../engine/methods/method.ts';
import { salvageSettings, type Settings } from '../../options/settings.ts';
import type { ModelInfo, Project } from '../../project/records.ts';
import { isNumberedPile } from './pile.ts';

/** The model to answer with. Workers load it by `method`, and may keep it for as long as `id` is the same. */
export interface ReadyModel extends ModelInfo {
  /** It is not the chosen method's with the chosen settings, is `stale` or `quick`, or is of an earlier version and can be retrained. */
  standIn: boolean;
  /** The corpus has changed since it was trained. */
  stale: boolean;
}

/** The defaults of a method, under what the user has set for it in this project. */
export function chosenSettings(project: Project, method: MethodInfo): Settings {
  return salvageSettings(method.settings, (project.settings[`method ${method.id}`] ?? {}) as Settings);
}

/** The model that was asked for, or else the best at hand: up to date first, then full, then the newest. */
export function bestModel(project: Project, method: MethodInfo, settings: Settings): ReadyModel | null {
  function isAskedFor(info: ModelInfo): boolean {
    // A setting that is newer than the model stood at its default.
    const own = salvageSettings(method.settings, info.settings);
    return info.method === method.id && Object.keys(settings).every((name) => own[name] === settings[name]);
  }
  const rank = (model: ReadyModel): number => 4 * +model.stale + 2 * +model.quick + +model.standIn;
  const candidates = project.models
    .map((info) => {
      const stale = info.revision !== project.revision;
      const isOld = !info.weighsSomeoneElse && canTrain(project);
      return { ...info, stale, standIn: stale || info.quick || isOld || !isAskedFor(info) };
    })
    // With too few authors no successor is coming, and the old model would name authors who are gone.
    .filter(({ stale }) => !stale || canTrain(project));
  return candidates.reverse().sort((a, b) => rank(a) - rank(b))[0] ?? null;
}

export function canTrain(project: Project): boolean {
  return project.authors.length > 1 && !isNumberedPile(project);
}

/** An imported model, which came without the texts that it learned from. */
export function isModelAlone(project: Project | null): boolean {
  return (
    !!project && !canTrain(project) && project.models.some(({ revision }) => revision === project.revision)
  );
}
