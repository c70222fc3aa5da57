import type { Notice } from '../notice.ts';

/** The choices of a setting, from their labels by value. */
export function choicesOf(labels: Record<string, Notice>): { value: string; label: Notice }[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}
