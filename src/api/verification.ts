export { verifyCase } from '../engine/verification/verify-case.ts';
