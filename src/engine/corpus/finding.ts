import type { Notice } from '../../notice.ts';
import type { Exclusions } from '../../options/common.ts';

export type FindingKind =
  | 'not-prose'
  | 'two-authors'
  | 'one-person'
  | 'candidate-as-other'
  | 'exact-copy'
  | 'boilerplate'
  | 'overlap'
  | 'near-copy'
  | 'own-name'
  | 'other-script'
  | 'register'
  | 'verse'
  | 'spelling'
  | 'source'
  | 'typing'
  | 'short'
  | 'imbalance'
  | 'single-work';

export type Remedy =
  /** Sets one of the exclusions; `on: false` puts back what is now left out. */
  | { action: 'exclusion'; exclusion: keyof Exclusions; on: boolean }
  | { action: 'leave-out' | 'make-candidates'; documents: number[] }
  | { action: 'as-typed' }
  | { action: 'merge'; authors: string[] }
  | { action: 'add-texts'; authors: string[] };

export interface Finding {
  kind: FindingKind;
  notice: Notice;
  /** Indexes of the documents that it concerns. */
  documents: number[];
  /** Whether training already leaves it out. */
  excluded: boolean;
  remedy: Remedy;
}

/** A finding whose remedy is to switch one of the exclusions. */
export function excludable(
  kind: FindingKind,
  words: Notice,
  documents: number[],
  exclusion: keyof Exclusions,
  exclusions: Exclusions,
): Finding {
  const excluded = exclusions[exclusion];
  return {
    kind,
    notice: words,
    documents,
    excluded,
    remedy: { action: 'exclusion', exclusion, on: !excluded },
  };
}
