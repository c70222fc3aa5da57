import type { CaseAnswer, Verification } from '../../engine/verification/verify-case.ts';
import type { PanResult } from '../../engine/verification/verify-pan.ts';
import type { Source } from '../../io/readers/source.ts';
import { inEnglish } from '../../notice.ts';
import { wordCaseNote } from '../../options/verification-notes.ts';
import { settingsInEffect, type VerifySettings } from '../../options/verification.ts';
import { limitsOf } from './limits.ts';
import { putInWords } from './verbal-scale.ts';

/** What `lekhok verify --json` prints for one questioned text. */
export function answerToJson(
  { candidate, settings }: Verification,
  answer: CaseAnswer,
): { name: string; missing: string[] } & Record<string, unknown> {
  const { name, lengths, similarity, missing, finding } = answer;
  const common = {
    name,
    candidate,
    probability: finding?.probability ?? null,
    log10LikelihoodRatio: finding?.log10Ratio ?? null,
    ...methodOf(settings),
    words: lengths,
    similarity,
    missing: missing.map(wordCaseNote).map(inEnglish),
  };
  if (!finding) return common;
  const { scores, caps, thresholds } = finding.validation;
  const { problems: pairs, cllr, auc } = scores;
  return {
    ...common,
    verbal: inEnglish(putInWords(finding.log10Ratio).verbal),
    allowances: finding.allowances,
    validation: { authors: finding.authors, pairs, cllr, auc, caps, thresholds },
    limits: limitsOf(answer, finding).map(inEnglish),
  };
}

export function panToJson({ settings, answers, scores, byLanguage, training }: PanResult): object {
  return {
    ...(scores && { ...scores, byLanguage }),
    problems: answers.map(({ id, probability, log10Ratio }) => ({
      id,
      probability,
      log10LikelihoodRatio: log10Ratio,
    })),
    ...methodOf(settings),
    training: training.map(({ language, validation }) => ({
      language,
      ...validation.scores,
      thresholds: validation.thresholds,
    })),
  };
}

function methodOf(settings: VerifySettings): object {
  return { method: settings.method, settings: settingsInEffect(settings), seed: settings.seed };
}

/** PAN's sets have been JSON Lines since 2020, and its evaluator then reads the answers as such. */
export function cameAsJsonLines(sources: readonly Source[]): boolean {
  return sources.some((source) => source.kind === 'table' && source.header.includes('pair'));
}
