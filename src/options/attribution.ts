import { notice } from '../notice.ts';
import type { LabelRule } from './reading.ts';
import { choicesOf, type DeclaredSettings } from './settings.ts';

export interface AttributionOptions {
  closedSet: boolean;
  outsiderPrior: number;
}

/** An empty name means the best ranked of the rest. */
export interface AuthorPair {
  for: string;
  against: string;
}

export interface ManyTextsOptions extends AttributionOptions, AuthorPair {
  top: number | 'all';
  pool: string;
  evidence: boolean;
  otherHands: boolean;
}

/** What lies in a folder of this name is by other writers, who are no candidates. */
export const OTHERS_FOLDER = 'others';

/** The chance of someone else, unless the user gives another. */
export const USUAL_PRIOR = 1 / 4;

/** A probability among the candidates, once someone else has had their share. */
export function overall(probability: number, someoneElse: number | null): number {
  return probability * (1 - (someoneElse ?? 0));
}

export const ATTRIBUTION: DeclaredSettings<AttributionOptions> = {
  closedSet: {
    kind: 'flag',
    label: notice('The author is one of these'),
    help: notice(
      'Gives someone else no chance. A text unlike the known ones still gets flatter probabilities.',
    ),
    initial: false,
  },
  outsiderPrior: {
    kind: 'number',
    label: notice('Chance of someone else, beforehand'),
    help: notice('From 0 to 0.99: how likely it is, before the text is read, that no candidate wrote it.'),
    initial: USUAL_PRIOR,
    min: 0,
    max: 0.99,
    when: { closedSet: [false] },
  },
};

export const MANY_TEXTS: DeclaredSettings<ManyTextsOptions> = {
  ...ATTRIBUTION,
  top: {
    kind: 'integer',
    label: notice('Authors to keep of each ranking'),
    initial: 'all',
    min: 1,
    max: 1_000_000,
    named: choicesOf({ all: notice('All') }),
  },
  pool: {
    kind: 'text',
    label: notice('Pool by'),
    help: notice('Texts with the same author, work or value of a field are attributed as one.'),
    initial: '',
  },
  otherHands: {
    kind: 'flag',
    label: notice('Other hands'),
    help: notice('Looks in each long text for stretches that are not its leader’s. A table always has them.'),
    initial: false,
  },
  evidence: {
    kind: 'flag',
    label: notice('Evidence'),
    help: notice('Weighs each word, for the leader against the runner-up.'),
    initial: false,
  },
  for: { kind: 'text', label: notice('The author to weigh the evidence for'), initial: '' },
  against: { kind: 'text', label: notice('The author to weigh the evidence against'), initial: '' },
};

/** Whether the field is one that a file's path can give. */
export function isLabel(field?: string): boolean {
  return field === 'author' || field === 'work';
}

/** The path of a text to attribute names no author or work, unless the texts are to be pooled by one. */
export function labelsForPool(pool = ''): LabelRule | 'auto' {
  return isLabel(pool) ? 'auto' : 'none';
}

/** Here, since an evaluation's tables name them too. report/verdict.ts has the rest of the wording. */
export const VERDICT_NAMES = {
  author: notice('The likely author'),
  unsure: notice('Probably, or not sure'),
  none: notice('Probably none of these'),
  'too-short': notice('Too short to tell'),
};
