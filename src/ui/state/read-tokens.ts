import type { SentTokens } from '../../project/token-cache.ts';

/** What was tokenised as files were added to one project. The page only holds it, for each training to come. */
let held: { projectId: string; tokens: SentTokens[] } | undefined;

export function holdTokens(projectId: string, tokens: SentTokens): void {
  held = { projectId, tokens: [...heldTokens(projectId), tokens] };
}

export function heldTokens(projectId: string): SentTokens[] {
  return held?.projectId === projectId ? held.tokens : [];
}
