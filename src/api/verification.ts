export type { Case } from '../engine/verification/prepare-case.ts';
export {
  verify,
  verifyCase,
  type CaseAnswer,
  type CaseFinding,
  type Verification,
  type VerifyOptions,
} from '../engine/verification/verify-case.ts';
export {
  toAnswersFile,
  verifyPan,
  type PanProblem,
  type PanResult,
} from '../engine/verification/verify-pan.ts';
export { holdsBothSplits, toPanSet } from '../io/readers/pan.ts';
export { wordCaseNote } from '../options/verification-notes.ts';
