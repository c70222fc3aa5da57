import { scriptOf } from '../text/script.ts';
import { confoundFindings } from './confound-findings.ts';
import type { TokenisedDocument } from './document.ts';
import type { Finding } from './finding.ts';
import {
  boilerplateFindings,
  exactCopyFindings,
  nearCopyFindings,
  ownNameFindings,
  repostFindings,
} from './leak-findings.ts';
import { candidateAsOtherFindings, namesakeFindings } from './namesakes.ts';
import { findNotProse } from './not-prose.ts';
import { findOwnNames } from './own-names.ts';
import { PreparedCorpus } from './prepare.ts';
import { notProseFindings } from './prose-findings.ts';
import { authorFindings, scriptFindings, shortTextFindings } from './sample-findings.ts';
import { screenForTraining, type Screening } from './screening.ts';
import { typingFindings, type Typing } from './typing-habits.ts';

export interface Audit extends Screening {
  /** The gravest first. */
  findings: Finding[];
  /** By document, before anything is cut. */
  words: number[];
  scripts: (string | null)[];
}

/** What deserves attention in a corpus, and what training makes of it. */
export function auditPrepared(
  corpus: PreparedCorpus<TokenisedDocument>,
  typingAt: (document: number) => Typing,
): Audit {
  const { lexicon, documents, exclusions, screening } = corpus;
  const words = documents.map(({ tokens }) => lexicon.countWords(tokens));
  const scripts = documents.map(({ tokens }) => scriptOf(lexicon, tokens));
  const withNames = exclusions.ownNames
    ? screenForTraining(lexicon, documents, { ...exclusions, ownNames: false }, screening.copies)
    : screening;
  const trained = screening.documents.flatMap(({ author, otherWriter }, index) =>
    author !== null && !otherWriter && words[index] > 0 ? index : [],
  );
  const asOthers = candidateAsOtherFindings(documents);
  const notProse = [
    ...screening.notProse,
    ...findNotProse(lexicon, documents, ({ author }) => author === null),
  ].sort((a, b) => a.document - b.document);
  const findings = [
    ...notProseFindings(documents, notProse, exclusions),
    ...namesakeFindings(documents),
    ...asOthers,
    ...exactCopyFindings(documents, screening.copies, exclusions),
    ...boilerplateFindings(lexicon, documents, screening.boilerplate, exclusions),
    ...nearCopyFindings(documents, screening.copies),
    ...repostFindings(lexicon, screening),
    ...ownNameFindings(documents, findOwnNames(lexicon, withNames.documents), exclusions),
    ...scriptFindings(documents, scripts),
    ...confoundFindings(lexicon, screening.documents, trained),
    ...(lexicon.asTyped ? [] : typingFindings(documents, trained, typingAt)),
    ...shortTextFindings(documents, words),
    ...authorFindings(documents, screening.documents, trained, words),
  ];
  const leftOut = [...screening.leftOut, ...asOthers.flatMap((finding) => finding.documents)];
  return { ...screening, notProse, leftOut, findings, words, scripts };
}
