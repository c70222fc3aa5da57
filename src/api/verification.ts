export type { ClassInput } from '../engine/verification/claims/prepare-class.ts';
export {
  verifyClaims,
  type ClaimAnswer,
  type ClassCheck,
} from '../engine/verification/claims/verify-claims.ts';
export { textsOfCandidate, type Case } from '../engine/verification/prepare-case.ts';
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
