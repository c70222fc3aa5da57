import type { Request } from '../../../engine/evaluation/request.ts';
import { newId } from '../../../project/records.ts';
import { saveResult } from '../../../project/results.ts';
import { connect } from '../../../worker/client.ts';
import type { Report, Source } from '../../../worker/services/evaluation.ts';
import { say } from '../../i18n.ts';
import { createProjectJob } from '../../jobs/job.ts';
import { currentProject, projectsChanged } from '../../state/project.ts';

export const RUN_KIND = 'evaluation';

/** Answers questions about results, also while a run is under way. */
export const reviewer = connect('evaluation');

interface RunInput {
  /** Under which the run is saved. */
  id: string;
  source: Source;
  request: Request;
}

/** Each part of the result is shown and saved as it comes, so Cancel keeps what was finished. */
export const evaluating = createProjectJob(
  connect('evaluation'),
  async (
    api,
    { id, source, request }: RunInput,
    onProgress,
    show,
  ): Promise<{ id: string; report: Report }> => {
    const keep = async (report: Report): Promise<void> => {
      show({ id, report });
      const about = { kind: RUN_KIND, id, revision: source.revision, name: say(report.title) };
      await saveResult(source.projectId, about, report).then(projectsChanged);
    };
    let isWhole = false;
    // A part that comes late must not be saved over the whole. If saving fails, saving the whole will say why.
    const onPart = (part: Report): void => void (isWhole || keep(part).catch(() => {}));
    const report = await api.evaluate(source, request, onProgress, onPart);
    isWhole = true;
    await keep(report);
    return { id, report };
  },
  { endsWorker: true },
);

export function startRun(request: Request, testId?: string): Promise<unknown> {
  const { id: projectId, revision } = currentProject();
  return evaluating.start({ id: newId(), source: { projectId, revision, testId }, request });
}
