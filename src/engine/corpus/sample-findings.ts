import { listNames, notice, type Notice } from '../../notice.ts';
import { groupBy, median, range, sum } from '../numeric/arrays.ts';
import type { DocumentLabels } from './document.ts';
import type { Finding, FindingKind } from './finding.ts';

type LabelList = readonly DocumentLabels[];

const SHORT_WORDS = 50;
/** In a corpus of sentences, a text is short only if the median is this many times as long. */
const SHORT_RATIO = 10;
const IMBALANCE_RATIO = 10;

export function scriptFindings(documents: LabelList, scripts: (string | null)[]): Finding[] {
  const written = range(documents.length).filter((document) => scripts[document] !== null);
  const [main, ...others] = [...groupBy(written, (document) => scripts[document]!)].sort(
    (a, b) => b[1].length - a[1].length,
  );
  return others.map(([script, texts]) => {
    const names = listNames(texts.map((document) => documents[document].name));
    return leaveOut(
      'other-script',
      texts,
      notice(
        texts.length === 1
          ? 'Most texts are in the {{main}} script, but {{names}} is in {{script}}.'
          : 'Most texts are in the {{main}} script, but these are in {{script}}: {{names}}.',
        {
          main: main[0],
          script,
          names,
        },
      ),
    );
  });
}

export function shortTextFindings(documents: LabelList, words: number[]): Finding[] {
  const least = Math.max(1, Math.min(SHORT_WORDS, Math.ceil(median(words) / SHORT_RATIO)));
  const labelled = range(documents.length).filter((document) => documents[document].author !== null);
  const namesOf = (texts: number[]): string => listNames(texts.map((document) => documents[document].name));
  const wordless = labelled.filter((document) => words[document] === 0);
  const short = labelled.filter((document) => words[document] > 0 && words[document] < least);
  return [
    {
      ...leaveOut(
        'short',
        wordless,
        notice(wordless.length === 1 ? '{{names}} has no words.' : 'These texts have no words: {{names}}.', {
          names: namesOf(wordless),
        }),
      ),
      excluded: true,
    },
    leaveOut(
      'short',
      short,
      notice(
        short.length === 1
          ? '{{names}} has fewer than {{least}} words.'
          : 'These texts have fewer than {{least}} words: {{names}}.',
        { least, names: namesOf(short) },
      ),
    ),
  ].filter((finding) => finding.documents.length > 0);
}

/** `screened` are the documents as training sees them, and `trained` the indexes of the candidates' among them. */
export function authorFindings(
  given: LabelList,
  screened: LabelList,
  trained: number[],
  words: number[],
): Finding[] {
  const texts = groupBy(trained, (document) => screened[document].author!);
  const sizes = [...texts].map(([author, own]) => ({
    author,
    size: sum(own.map((document) => words[document])),
  }));
  const [largest] = sizes.toSorted((a, b) => b.size - a.size);
  const lost = [
    ...new Set(
      given.flatMap(({ author, otherWriter }) =>
        author === null || otherWriter || texts.has(author) ? [] : [author],
      ),
    ),
  ];
  const thin = sizes.filter(({ size }) => size * IMBALANCE_RATIO < largest.size).map(({ author }) => author);
  const single = [...texts]
    .filter(([, own]) => own.every((document) => screened[document].work === screened[own[0]].work))
    .map(([author]) => author);

  const addTexts = (kind: FindingKind, authors: string[], words: (names: string) => Notice): Finding[] => {
    const documents = authors.flatMap((author) => texts.get(author) ?? []);
    return authors.length === 0
      ? []
      : [
          {
            kind,
            notice: words(listNames(authors)),
            documents,
            excluded: false,
            remedy: { action: 'add-texts', authors },
          },
        ];
  };
  return [
    ...addTexts('imbalance', lost, (names) =>
      notice(
        lost.length === 1
          ? '{{names}} has no text left to train on.'
          : 'These authors have no text left to train on: {{names}}.',
        { names },
      ),
    ),
    ...addTexts('imbalance', thin, (names) =>
      notice(
        thin.length === 1
          ? '{{names}} has under a tenth of the words of {{largest}}, and may be overlooked.'
          : 'These authors have under a tenth of the words of {{largest}}, and may be overlooked: {{names}}.',
        { largest: largest.author, names },
      ),
    ),
    ...addTexts('single-work', single, (names) =>
      notice(
        single.length === 1
          ? '{{names}} has a single work, whose style cannot be told from its subject.'
          : 'These authors have a single work, so their style cannot be told from its subject: {{names}}.',
        {
          names,
        },
      ),
    ),
  ];
}

function leaveOut(kind: FindingKind, documents: number[], words: Notice): Finding {
  return { kind, notice: words, documents, excluded: false, remedy: { action: 'leave-out', documents } };
}
