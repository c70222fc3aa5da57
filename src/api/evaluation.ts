export { evaluate } from '../engine/evaluation/evaluate.ts';
