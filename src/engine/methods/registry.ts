import { UserError } from '../notice.ts';
import { blend } from './blend/blend.ts';
import type { Method } from './method.ts';
import { PUBLISHED_METHODS } from './published/index.ts';
import { svm } from './svm/svm.ts';

export const METHODS: Method[] = [blend, svm, ...PUBLISHED_METHODS];

export const DEFAULT_METHOD = 'blend';
/** Trains in a moment, to answer with while a slower method is still at work. */
export const QUICK_METHOD = 'naive-bayes';

export function findMethod(id: string): Method {
  const method = METHODS.find((candidate) => candidate.id === id);
  if (method) return method;
  const known = METHODS.map((candidate) => candidate.id).join(', ');
  throw new UserError('There is no method “{{id}}”. Choose one of: {{known}}.', { id, known });
}
