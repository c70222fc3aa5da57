import { UserError } from '../../notice.ts';
import { createRun } from '../../engine/numeric/run.ts';
import { FEWEST_AUTHORS } from '../../engine/verification/reference.ts';
import { PAN_2013_PRESET, VERIFIERS } from '../../engine/verification/registry.ts';
import { verifyCase, type Case, type VerifierChoice } from '../../engine/verification/verify-case.ts';
import { toAnswersFile, verifyPan } from '../../engine/verification/verify-pan.ts';
import { recordCase } from '../../report/verification/record.ts';
import { holdsBothSplits, toPanSet } from '../../io/readers/pan.ts';
import { toJsonLines } from '../../io/export-corpus.ts';
import { throttle } from '../expose.ts';
import { gatherCase, readDropped, type CaseRequest, type Dropped } from '../verify/verify-inputs.ts';

export type Choice = VerifierChoice & { seed: number };
type OnProgress = (share: number) => void;

const api = {
  describe: () => ({
    verifiers: VERIFIERS.map(({ id, name, summary, settings }) => ({ id, name, summary, settings })),
    preset: PAN_2013_PRESET,
    fewestAuthors: FEWEST_AUTHORS,
  }),

  async weighCase(request: CaseRequest, choice: Choice, onProgress: OnProgress) {
    const { exhibits, problems, paths } = await gatherCase(request);
    const result = await verifyCase(
      exhibits,
      choice,
      createRun({ seed: choice.seed, progress: throttle(onProgress) }),
    );
    return recordCase(exhibits, result, paths, problems);
  },

  /** A part of a case that came from no file, as the file that the case's command names. */
  async jsonLines(request: CaseRequest, part: keyof Case) {
    return toJsonLines([(await gatherCase(request)).exhibits[part]].flat());
  },

  /** `train` may be empty if `test` holds both splits. */
  async answerPanSet(test: Dropped[], train: Dropped[], choice: Choice, onProgress: OnProgress) {
    const { sources } = await readDropped(test);
    if (train.length === 0 && !holdsBothSplits(sources))
      throw new UserError(
        'Add the training problems too: the reference texts and the calibration come from them.',
      );
    const asked = toPanSet(sources, 'test');
    const solved = toPanSet(train.length > 0 ? (await readDropped(train)).sources : sources, 'train');
    const run = createRun({ seed: choice.seed, progress: throttle(onProgress) });
    const result = verifyPan(asked.problems, solved.problems, choice, run);
    return {
      result,
      answersFile: toAnswersFile(result.answers),
      problems: [...asked.faults, ...solved.faults],
    };
  },
};

export type VerifyApi = typeof api;
export type Offer = ReturnType<VerifyApi['describe']>;
export type PanOutcome = Awaited<ReturnType<VerifyApi['answerPanSet']>>;

export default api;
