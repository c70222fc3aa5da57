import { range } from '../../src/engine/numeric/arrays.ts';
import { hasShared, lekhok, scratch, type Suite } from '../measure.ts';
import { corporaOf } from '../piles.ts';
import type { Row } from '../tasks.ts';

const WORDS = 500;
const NOVEL_WORDS = 100_000;

const suite: Suite = async function* () {
  if (!hasShared) return;
  const { books } = corporaOf('reporting');
  const words = books.flat().flatMap(({ text }) => text.match(/\S+\s*/g)!);
  const passage = (i: number): string => words.slice(i * WORDS, (i + 1) * WORDS).join('');
  const table = (name: string, rows: Partial<Row>[]): string =>
    scratch(name, rows.map((row) => JSON.stringify(row)).join('\n'));
  const essays = (students: number, first: number, count: number): Row[] =>
    range(students).flatMap((student) =>
      range(count).map((i) => ({
        author: `s${student}`,
        work: `w${first + i}`,
        text: passage(4 * student + first + i),
      })),
    );
  const jobs = [1, 10].flatMap((times): [string, string[]][] => [
    [
      `${1000 * times} texts of ${WORDS} words grouped`,
      [
        'group',
        table(
          `pile-${times}.jsonl`,
          range(1000 * times).map((i) => ({ text: passage(i) })),
        ),
      ],
    ],
    [
      `A class of ${200 * times}`,
      [
        'verify',
        '--known',
        table(`known-${times}.jsonl`, essays(200 * times, 0, 3)),
        '--claims',
        table(`claims-${times}.jsonl`, essays(200 * times, 3, 1)),
      ],
    ],
    [
      `The hands of ${NOVEL_WORDS * times} words`,
      ['hands', scratch(`novel-${times}.txt`, words.slice(0, NOVEL_WORDS * times).join(''))],
    ],
  ]);
  for (const [name, args] of jobs) {
    const { seconds, peakMB } = lekhok([...args, '--json'], 1);
    yield { title: name, header: ['Seconds', 'Peak MB'], rows: [[seconds.toFixed(1), peakMB]] };
  }
};
export default suite;
