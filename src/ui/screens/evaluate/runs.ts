import type { EvaluationOptions } from '../../../engine/evaluation/design.ts';
import { newId, type Project } from '../../../project/records.ts';
import { saveResult } from '../../../project/results.ts';
import { nameOf } from '../../../report/evaluation/name.ts';
import type { Report } from '../../../report/evaluation/report.ts';
import { connect } from '../../../worker/client.ts';
import type { TestCorpusSummary } from '../../../worker/evaluate/test-corpus.ts';
import type { EvaluationSource } from '../../../worker/services/evaluation.ts';
import type { DroppedFile } from '../../components/dropped-files.ts';
import { useKeptFiles } from '../../files/kept-files.ts';
import { formatPercent } from '../../format.ts';
import { say } from '../../i18n.ts';
import { createProjectJob } from '../../jobs/job.ts';
import { currentProject, projectsChanged } from '../../state/project.ts';

export const RUN_KIND = 'evaluation';
export const TEST_SETTING = 'test corpus';

/** Answers questions about results, also while a run is under way. */
export const reviewer = connect('evaluation');

interface RunInput {
  /** Under which the run is saved. */
  id: string;
  source: EvaluationSource;
  options: EvaluationOptions;
  testNames: string[];
}

/** A saved run has no report until it has been read, or if it is damaged. */
interface OpenRun {
  id: string;
  report?: Report;
}

/** Each part of the result is shown and saved as it comes, so Cancel keeps what was finished. */
export const evaluating = createProjectJob(
  connect('evaluation'),
  async (api, { id, source, options, testNames }: RunInput, onProgress, show): Promise<OpenRun> => {
    const keep = async (report: Report): Promise<void> => {
      show({ id, report });
      const { isComplete, evaluation } = report;
      const name = [nameOf(report, say, true), ...testNames, formatPercent(evaluation.accuracy)].join(' · ');
      const saved = { version: 2, source: report.source, isComplete, evaluation };
      await saveResult(source.projectId, { kind: RUN_KIND, id, revision: source.revision, name }, saved);
      await projectsChanged();
    };
    let isWhole = false;
    // A part that comes late must not be saved over the whole. If saving fails, saving the whole will say why.
    const onPart = (part: Report): void => void (isWhole || keep(part).catch(() => {}));
    const report = await api.evaluate(source, options, onProgress, onPart);
    isWhole = true;
    await keep(report);
    return { id, report };
  },
  { endsWorker: true },
);

export function startRun(options: EvaluationOptions, test?: TestCorpusSummary): Promise<unknown> {
  const { id: projectId, revision } = currentProject();
  const source = { projectId, revision, testId: test?.id };
  return evaluating.start({ id: newId(), source, options, testNames: test?.names ?? [] });
}

export async function openRun(stored: unknown, { id }: { id: string }): Promise<void> {
  evaluating.reset({ id });
  const change = await reviewer.api.open(stored).then(
    (report) => ({ result: { id, report } }),
    (error: unknown) => ({ error }),
  );
  if (evaluating.getState().result?.id === id) evaluating.setState(change);
}

export function testCorpusOf(project: Project): TestCorpusSummary | undefined {
  return (project.settings[TEST_SETTING] as TestCorpusSummary | null) ?? undefined;
}

/** The test corpus as it was last read, and its files if they have changed since. */
export function useTestCorpus(project: Project): {
  kept?: TestCorpusSummary;
  unread: { id: string; files: DroppedFile[] } | null;
} {
  const { files, revision } = useKeptFiles('test corpus');
  const kept = testCorpusOf(project);
  return { kept, unread: revision && revision !== kept?.id ? { id: revision, files } : null };
}

/** A run is first saved with its main result, and until then only this keeps its test corpus from being deleted. */
export function testInUse(): string | undefined {
  const { running, asked } = evaluating.getState();
  return running ? asked?.source.testId : undefined;
}
