import * as Generated from '../../bench/generated.ts';
import { Random } from '../../src/engine/numeric/random.ts';

/** Each author also ends the words of a few syllables in their own way, so that a page is enough to tell. */
function generateCorpus(...size) {
  return Generated.generateCorpus(...size).map((document) => {
    const syllables = [...'bdghkl'].flatMap((consonant) => [...'aeiou'].map((vowel) => consonant + vowel));
    const own = new Random(1 + Number(document.author.split(' ')[1])).shuffle(syllables).slice(0, 6);
    return { ...document, text: document.text.replace(new RegExp(`(${own.join('|')})\\b`, 'g'), '$1x') };
  });
}

export const byAuthor = (corpus, n) => corpus.filter(({ author }) => author === `author ${n}`);

/** Author 0 is the candidate and author 1 a stranger; six others are the reference. */
export function generateCase(works = 4) {
  const corpus = generateCorpus(8, works, 900);
  const [own, ...known] = byAuthor(corpus, 0);
  const reference = corpus.filter(({ author }) => author > 'author 1');
  return { corpus, known, own, stranger: byAuthor(corpus, 1)[0], reference };
}

/** Problems by `count` authors from `first` on. The even ones have one author. */
export function generateProblems(first, count, seed) {
  const corpus = generateCorpus(first + count, 3, 500, seed);
  return Array.from({ length: count }, (_, i) => ({
    id: `EN${first + i}`,
    language: 'English',
    known: byAuthor(corpus, first + i)
      .slice(0, 2)
      .map(({ text }) => text),
    questioned: byAuthor(corpus, first + (i % 2 ? (i + 2) % count : i))[2].text,
    same: i % 2 === 0,
  }));
}

/** As files in PAN's layout. */
export function toPanFiles(folder, problems) {
  return Object.fromEntries([
    [
      `${folder}/truth.txt`,
      `\ufeff${problems.map(({ id, same }) => `${id} ${same ? 'Y' : 'N'}\r\n`).join('')}`,
    ],
    ...problems.flatMap(({ id, known, questioned }) => [
      ...known.map((text, i) => [`${folder}/${id}/known0${i + 1}.txt`, text]),
      [`${folder}/${id}/unknown.txt`, questioned],
    ]),
  ]);
}

/** The same text in a language that shares no word with the generated one. */
export const translate = (text) => text.replace(/\b(?=[a-z])/g, 'z');
