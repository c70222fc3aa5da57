import { LEAVE_OUT, toExclusions } from '../../options/common.ts';
import { resolveSettings } from '../../options/settings.ts';
import { createRun, type Run } from '../numeric/run.ts';
import { formOf } from '../text/tokens.ts';
import { auditPrepared } from './audit.ts';
import { toCorpus, type CorpusInput, type DocumentLabels } from './document.ts';
import type { Finding } from './finding.ts';
import { prepare } from './prepare.ts';
import { typingOf } from './typing-habits.ts';

const OPENING_TOKENS = 8;

export interface AuditOptions {
  /** In place of the corpus's own exclusions: `exact-copies,own-names`, or `none`. */
  leaveOut?: string;
}

export interface AuditedDocument extends DocumentLabels {
  words: number;
  script: string | null;
  /** The first tokens. */
  opening: string[];
}

export interface CorpusAudit {
  documents: AuditedDocument[];
  /** The gravest first. */
  findings: Finding[];
}

/** How each document is tokenised, what deserves attention, and what training leaves out. */
export async function audit(
  corpus: CorpusInput,
  options: AuditOptions = {},
  run: Run = createRun(),
): Promise<CorpusAudit> {
  const { leaveOut } = resolveSettings(LEAVE_OUT, options);
  const { documents, exclusions, asTyped } = toCorpus(corpus);
  const prepared = await prepare(
    { documents, asTyped, exclusions: options.leaveOut ? toExclusions(String(leaveOut)) : exclusions },
    run,
  );
  const { findings, words, scripts } = auditPrepared(prepared, (i) => typingOf(documents[i].text));
  return {
    documents: prepared.documents.map(({ name, author, work, otherWriter, fields, tokens }, i) => ({
      name,
      author,
      work,
      otherWriter,
      fields,
      words: words[i],
      script: scripts[i],
      opening: Array.from(tokens.subarray(0, OPENING_TOKENS), (token) =>
        prepared.lexicon.forms.name(formOf(token)),
      ),
    })),
    findings,
  };
}
