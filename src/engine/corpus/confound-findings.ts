// What sets some authors' texts apart and is no part of their style, so that a model may learn it instead.
import { listNames, notice, type Notice } from '../../notice.ts';
import { concatenate, groupBy, mean, spreadSample } from '../numeric/arrays.ts';
import type { Lexicon } from '../text/lexicon.ts';
import { registerOf } from '../text/register.ts';
import type { Tokens } from '../text/tokens.ts';
import { verseShare } from '../text/verse.ts';
import type { DocumentLabels, TokenisedDocument } from './document.ts';
import type { Finding, FindingKind } from './finding.ts';
import { findVariants } from './spelling-variants.ts';

/** Each author is judged on excerpts, so the time does not grow with the texts. */
const SAMPLED_TOKENS = 3000;
const EXCERPT_TOKENS = 300;
/** Between two groups' shares of sadhu forms, or of verse. */
const LEAST_GAP = 0.5;
/** Words such as on and one give a few by chance: bench/trials/spelling.ts counts them. */
const LEAST_VARIANTS = 15;
const QUOTED_VARIANTS = 3;

const SOURCE_FIELD = /source|edition|publisher|site|platform|medium|origin\b|উৎস|সংস্করণ|প্রকাশক/i;
/** Formats that come from a publisher or a scanner, and bring their own habits. */
const PUBLISHED_FORMAT = /\.(pdf|epub|html?|xml)$/i;

interface Author {
  name: string;
  /** Indexes of their documents. */
  own: number[];
  sample: Tokens;
  /** Shorter excerpts, enough for what shows in every line. */
  few: Tokens[];
}

/** `trained` are the indexes of the candidates' documents. */
export function confoundFindings(
  lexicon: Lexicon,
  documents: readonly TokenisedDocument[],
  trained: number[],
): Finding[] {
  const authors = Array.from(
    groupBy(trained, (index) => documents[index].author!),
    ([name, own]) => {
      const excerpts = excerptsOf(own.map((index) => documents[index].tokens));
      const few = excerpts.map((tokens) => tokens.subarray(0, EXCERPT_TOKENS / 4));
      return { name, own, sample: concatenate(excerpts), few };
    },
  );
  if (authors.length < 2) return [];
  const register = registerFindings(lexicon, authors);
  return [
    ...register,
    ...verseFindings(lexicon, authors),
    // The two registers spell their verbs differently too.
    ...(register.length > 0 ? [] : spellingFindings(lexicon, authors)),
    ...sourceFindings(documents, authors),
  ];
}

/** Evenly spread over the texts, and within each. */
export function excerptsOf(texts: Tokens[]): Tokens[] {
  const length = Math.min(EXCERPT_TOKENS, mean(texts.map((tokens) => tokens.length)));
  const wanted = Math.ceil(SAMPLED_TOKENS / length);
  const chosen = spreadSample(texts, wanted);
  return chosen.flatMap((tokens) => {
    const count = Math.max(
      1,
      Math.min(Math.round(wanted / chosen.length), Math.floor(tokens.length / EXCERPT_TOKENS)),
    );
    return Array.from({ length: count }, (_, i) => {
      const start = Math.max(0, Math.floor(((i + 0.5) * tokens.length) / count - EXCERPT_TOKENS / 2));
      return tokens.subarray(start, start + EXCERPT_TOKENS);
    });
  });
}

function registerFindings(lexicon: Lexicon, authors: Author[]): Finding[] {
  return splitFindings(
    'register',
    authors,
    ({ few }) => registerOf(lexicon, concatenate(few))?.share ?? NaN,
    (high, low) =>
      notice(
        'The texts of {{sadhu}} are mainly in sadhu, and those of {{chalit}} in chalit. A model may learn the register in place of the style.',
        { sadhu: high, chalit: low },
      ),
  );
}

function verseFindings(lexicon: Lexicon, authors: Author[]): Finding[] {
  const shareOf = ({ few }: Author): number =>
    mean(few.flatMap((tokens) => verseShare(lexicon, tokens) ?? []));
  return splitFindings('verse', authors, shareOf, (verse, prose) =>
    notice(
      'The texts of {{verse}} are in verse or other short lines, and those of {{prose}} in prose. A model may learn the form in place of the style.',
      { verse, prose },
    ),
  );
}

function spellingFindings(lexicon: Lexicon, authors: Author[]): Finding[] {
  const variants = findVariants(
    lexicon,
    authors.map(({ sample }) => sample),
  );
  // If all differ, as two must, the first serves as the standard.
  const apart = authors.filter((_, i) => variants[i].length >= LEAST_VARIANTS).slice(1 - authors.length);
  if (apart.length === 0) return [];
  const examples = variants[authors.indexOf(apart[0])]
    .slice(-QUOTED_VARIANTS)
    .map((forms) => forms.map((form) => lexicon.forms.name(form)).join('/'))
    .join(', ');
  return [
    toFinding(
      'spelling',
      apart,
      notice(
        'The texts of {{names}} differ from the others in spelling ({{examples}}). If that comes from their edition, a model may learn it in place of the style.',
        { names: namesOf(apart), examples },
      ),
    ),
  ];
}

/** An author whose texts all have one source, which no other author's text has. */
function sourceFindings(documents: readonly DocumentLabels[], authors: Author[]): Finding[] {
  const fields = new Set(authors.flatMap(({ own }) => Object.keys(documents[own[0]].fields ?? {})));
  const readings = [
    ({ name }: DocumentLabels) => PUBLISHED_FORMAT.exec(name)?.[1].toUpperCase(),
    ...[...fields]
      .filter((field) => SOURCE_FIELD.test(field))
      .map((field) => (labels: DocumentLabels) => labels.fields?.[field]),
  ];
  return readings.flatMap((sourceOf) => {
    const sourcesOf = ({ own }: Author): (string | undefined)[] =>
      own.map((index) => sourceOf(documents[index]));
    const apart = authors.filter((author) => {
      const source = sourceOf(documents[author.own[0]]);
      if (!source || author.own.length < 2 || sourcesOf(author).some((other) => other !== source))
        return false;
      return authors.every((other) => other === author || !sourcesOf(other).includes(source));
    });
    if (apart.length === 0) return [];
    const sources = listNames(apart.map(({ own }) => sourceOf(documents[own[0]])!));
    return toFinding(
      'source',
      apart,
      notice(
        'The texts of {{names}} have a source that no other author’s have: {{sources}}. A model may learn its habits in place of the style.',
        { names: namesOf(apart), sources },
      ),
    );
  });
}

/** Where the authors fall into two groups by a share, with nobody between them. NaN leaves an author out. */
function splitFindings(
  kind: FindingKind,
  authors: Author[],
  shareOf: (author: Author) => number,
  word: (high: string, low: string) => Notice,
): Finding[] {
  const ranked = authors
    .map((author) => ({ ...author, share: shareOf(author) }))
    .filter(({ share }) => !Number.isNaN(share))
    .sort((a, b) => a.share - b.share);
  const cut = ranked.findIndex(({ share }, i) => i > 0 && share - ranked[i - 1].share > LEAST_GAP);
  if (cut < 0) return [];
  const [low, high] = [ranked.slice(0, cut), ranked.slice(cut)];
  return [toFinding(kind, low.length < high.length ? low : high, word(namesOf(high), namesOf(low)))];
}

function toFinding(kind: FindingKind, authors: Author[], words: Notice): Finding {
  const remedy = { action: 'add-texts' as const, authors: authors.map(({ name }) => name) };
  return { kind, notice: words, documents: authors.flatMap(({ own }) => own), excluded: false, remedy };
}

function namesOf(authors: Author[]): string {
  return listNames(authors.map(({ name }) => name));
}
