import {
  createRun,
  holdsBothSplits,
  readCorpus,
  toAnswersFile,
  toPanSet,
  verify,
  verifyClaims,
  verifyPan,
  type VerifyOptions,
} from '../../index.ts';
import { toJsonLines } from '../../io/export-corpus.ts';
import { UserError } from '../../notice.ts';
import { recordClass } from '../../report/verification/class-report.ts';
import { cameAsJsonLines } from '../../report/verification/json.ts';
import { ROLES, recordCase, type Exhibit } from '../../report/verification/record.ts';
import { throttle } from '../expose.ts';
import {
  gatherCase,
  gatherClass,
  isPlainFiles,
  type CaseRequest,
  type ClassRequest,
  type Dropped,
} from '../verify/verify-inputs.ts';

type OnProgress = (share: number) => void;

const api = {
  /** `files` are the parts that came from no plain files, as they were weighed, under the names in the command. */
  async weighCase(request: CaseRequest, options: VerifyOptions, onProgress: OnProgress) {
    const { input, exhibits, problems, words } = await gatherCase(request);
    // With a part unread there is no case, and the problems say why.
    if (problems.length > 0 && ROLES.some((role) => exhibits[role].length === 0))
      return { problems, files: [] };
    const result = await verify(input, options, createRun({ progress: throttle(onProgress) }));
    return { record: await recordCase(exhibits, result, words), problems, files: filesOf(request, exhibits) };
  },

  async checkClass(request: ClassRequest, onProgress: OnProgress) {
    const { input, exhibits, problems, words } = await gatherClass(request);
    const check =
      exhibits.claims.length > 0 && (await verifyClaims(input, { progress: throttle(onProgress) }));
    const record = check
      ? await recordClass(check, [...exhibits.claims, ...exhibits.known], words)
      : undefined;
    return { record, problems, files: filesOf(request, exhibits) };
  },

  /** `train` may be empty if `test` holds both splits. */
  async answerPanSet(test: Dropped[], train: Dropped[], options: VerifyOptions, onProgress: OnProgress) {
    const { sources } = await readCorpus(test, { labels: 'none' });
    if (train.length === 0 && !holdsBothSplits(sources))
      throw new UserError(
        'Add the training problems too: the reference texts and the calibration come from them.',
      );
    const asked = toPanSet(sources, 'test');
    const solved = toPanSet(
      train.length > 0 ? (await readCorpus(train, { labels: 'none' })).sources : sources,
      'train',
    );
    const sets = { test: asked.problems, train: solved.problems };
    const result = await verifyPan(sets, options, createRun({ progress: throttle(onProgress) }));
    return {
      ...result,
      answersFile: toAnswersFile(result.answers, cameAsJsonLines(sources)),
      problems: [...asked.faults, ...solved.faults],
    };
  },
};

export default api;

function filesOf<Role extends string>(
  request: Record<NoInfer<Role>, unknown>,
  exhibits: Record<Role, Exhibit[]>,
): { name: string; content: Blob }[] {
  return (Object.keys(exhibits) as Role[])
    .filter((role) => !isPlainFiles(request[role]))
    .map((role) => ({ name: `${role}.jsonl`, content: toJsonLines(exhibits[role]) }));
}
