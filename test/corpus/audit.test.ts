import { describe, expect, test } from 'vitest';
import { generateCorpus } from '../../bench/generated.ts';
import { auditPrepared } from '../../src/engine/corpus/audit.ts';
import { PreparedCorpus } from '../../src/engine/corpus/prepare.ts';
import { typingOf } from '../../src/engine/corpus/typing-habits.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { inEnglish } from '../../src/notice.ts';

const PROSE = generateCorpus(1, 12, 300).map(({ text }) => text);
const edited = (text) =>
  text
    .split(' ')
    .map((word, i) => (i % 25 ? word : 'changed'))
    .join(' ');

/** Takes `[author, text, otherWriter]`, each a work of its own. */
function audit(texts, exclusions) {
  const lexicon = new Lexicon();
  const documents = texts.map(([author, text, otherWriter], i) => ({
    name: `t${i}`,
    author,
    otherWriter,
    work: `w${i}`,
    tokens: lexicon.tokenise(text),
  }));
  const result = auditPrepared(new PreparedCorpus(lexicon, documents, exclusions), (i) =>
    typingOf(texts[i][1]),
  );
  return {
    ...result,
    of: (kind) => result.findings.filter((finding) => finding.kind === kind),
    cut: result.cuts.map(({ document, start, end }) =>
      lexicon.text(documents[document].tokens.subarray(start, end)),
    ),
    trained: result.documents.map(({ tokens }) => lexicon.text(tokens)),
  };
}

/** Four works each by Ann and Bob, of which Ann's are wrapped. */
const wrapped = (wrap) =>
  PROSE.slice(0, 8).map((text, i) => (i < 4 ? ['Ann', wrap(text, i)] : ['Bob', text]));

test('unrelated texts give no finding', () => {
  expect(audit(wrapped((text) => text)).findings).toEqual([]);
});

describe('copies', () => {
  test('an exact copy is left out, whatever its typesetting, and can be put back', () => {
    const texts = [
      ['Ann', `“${PROSE[0]}”`],
      ['Bob', PROSE[1]],
      ['Ann', `"${PROSE[0].replaceAll(' ', '\r\n')}"`],
    ];
    const { leftOut, of } = audit(texts);
    expect(leftOut).toEqual([2]);
    const [{ notice, remedy }] = of('exact-copy');
    expect(inEnglish(notice)).toBe('t2 is an exact copy of t0.');
    expect(audit(texts, { [remedy.exclusion]: remedy.on }).leftOut).toEqual([]);
  });

  test('a text under two authors is left out of both', () => {
    const { leftOut, of } = audit([
      ['Ann', PROSE[0]],
      ['Ann', PROSE[1]],
      ['Bob', PROSE[0]],
    ]);
    expect([leftOut, of('two-authors').length]).toEqual([[0, 2], 1]);
    expect(inEnglish(of('imbalance')[0].notice)).toContain('Bob has no text left to train on');
  });

  test('near copies and excerpts stay in, in one group', () => {
    const texts = [
      PROSE[0],
      PROSE[1],
      edited(PROSE[0]),
      `${PROSE[2]} ${PROSE[3]}`,
      PROSE[3].slice(200, 600),
      PROSE[4],
    ];
    const { copies, leftOut } = audit(texts.map((text) => ['Ann', text]));
    expect([[...copies.groupOf], leftOut]).toEqual([[0, 1, 0, 3, 3, 5], []]);
  });

  test('a text to attribute that is also trained on is reported, and neither is changed', () => {
    const { of, leftOut } = audit([
      ['Ann', PROSE[0]],
      ['Bob', PROSE[1]],
      [null, PROSE[0]],
      [null, edited(PROSE[1])],
    ]);
    expect([of('overlap').map(({ documents }) => documents), leftOut]).toEqual([
      [
        [2, 0],
        [3, 1],
      ],
      [],
    ]);
  });

  test('a footer longer than the texts does not tie them together', () => {
    const { copies, cut } = audit(
      PROSE.slice(1).map((text) => ['Ann', `${text.slice(0, 300)}\n${PROSE[0]}`]),
    );
    expect([copies.near, cut.length]).toEqual([[], 11]);
  });
});

test('a text that is reposted many times is one finding', () => {
  const reposts = PROSE.map((own, i) => [
    `author ${i % 2}`,
    `${own.split(' ').slice(20, 30).join(' ')} ${PROSE[0]}`,
  ]);
  const found = audit([['author 0', PROSE[1]], ...reposts]).of('near-copy');
  const all = reposts.map((_, i) => i + 1);
  expect(found.filter(({ documents }) => documents.length > 2)).toMatchObject([{ documents: all }]);
  expect(found.at(-1).remedy.documents).toHaveLength(all.length - 1);
});

describe('boilerplate', () => {
  test.each([
    [
      'a footer',
      (text) => `${text}\n\nThank you for reading this newsletter, and do subscribe.`,
      'Thank you',
    ],
    [
      'a header under a title',
      (text, i) => `Title ${'abcd'[i]}\nCopyright ${1990 + i} Rain Press\n${text}`,
      'Copyright',
    ],
    ['a byline', (text) => `by Ann Other\n\n${text}`, 'by Ann'],
  ])('%s is cut, and only that', (_, wrap, opening) => {
    const { cut, trained, of } = audit(wrapped(wrap));
    expect(cut).toEqual(Array(4).fill(expect.stringMatching(`^${opening}`)));
    expect(trained[1]).toContain(PROSE[1]);
    expect(of('boilerplate')).toMatchObject([{ documents: [0, 1, 2, 3], excluded: true }]);
    expect(audit(wrapped(wrap), { boilerplate: false }).cut).toEqual([]);
  });

  const refrain = 'And the rain it falls on the hill all day';
  test.each([
    ['a refrain', (text) => `${text.slice(0, 500)}\n\n${refrain}\n\n${text.slice(500)}\n\n${refrain}`],
    ['a closing verse', (text, i) => `${text}\n\nA verse of its own, ${'abcd'[i]}\n${refrain}`],
    ['dialogue', (text) => `“I do not know what you mean,” he said.\n\n${text}\n\nYes.\n\nHe nodded.`],
    [
      'a line deep in the text',
      (text) =>
        text.replaceAll('. ', '.\n').replace(/^((?:.*\n){13})/, `$1\n${refrain}\n\n`) +
        '\n' +
        text.replaceAll('. ', ';\n'),
    ],
    ['what versions of one text share', (_, i) => `${PROSE[9]}\n${PROSE[10].slice(50 * i)}\n${PROSE[11]}`],
  ])('%s is not', (_, wrap) => {
    expect(audit(wrapped(wrap)).cut).toEqual([]);
  });
});

test('an author’s own name is pointed out, and cut on request', () => {
  const texts = [
    ['Ann Green', `Ann wrote on green paper. ${PROSE[0]}`],
    ['Bob', `A green hill. ${PROSE[1]}`],
  ];
  expect(audit(texts).of('own-name')).toMatchObject([{ documents: [0], excluded: false }]);
  const masked = audit(texts, { ownNames: true });
  expect([masked.cut, masked.of('own-name')[0].excluded]).toEqual([['Ann'], true]);
});

test('another script, short texts, imbalance and single works are flagged, not removed', () => {
  const { of, leftOut, scripts } = audit([...wrapped((text) => text), ['Cy', 'বৃষ্টি পড়ে টাপুর টুপুর']]);
  expect([leftOut, scripts[0], scripts[8]]).toEqual([[], 'Latin', 'Bengali']);
  for (const kind of ['other-script', 'short', 'imbalance', 'single-work'])
    expect(of(kind)).toMatchObject([{ documents: [8], excluded: false }]);
});

test('an empty corpus has nothing to find', () => {
  expect(audit([]).findings).toEqual([]);
});

test('another writer with a candidate’s name is pointed out, and left out', () => {
  const { of, leftOut } = audit(['Ann', 'Bob', 'Ann', 'Cy'].map((author, i) => [author, PROSE[i], i > 1]));
  expect(of('candidate-as-other')).toMatchObject([{ documents: [2], excluded: true }]);
  expect(leftOut).toEqual([2]);
});
