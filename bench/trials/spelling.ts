// Sets LEAST_VARIANTS of the audit: it must lie above what chance gives and below what another edition does.
// Run with `npx tsx bench/trials/spelling.ts`.
import { excerptsOf } from '../../src/engine/corpus/confound-findings.ts';
import { findVariants } from '../../src/engine/corpus/spelling-variants.ts';
import { concatenate, groupBy } from '../../src/engine/numeric/arrays.ts';
import { Lexicon } from '../../src/engine/text/lexicon.ts';
import { shared } from '../measure.ts';
import { TASKS, readRows, trainOf } from '../tasks.ts';

const corpora = [
  ...TASKS.map((task) => [task, trainOf(task)]),
  ['two editions', shared('shift', 'edition', 'train.jsonl')],
];

console.table(
  corpora.map(([corpus, path]) => {
    const lexicon = new Lexicon();
    const samples = Array.from(groupBy(readRows(path), ({ author }) => author).values(), (rows) =>
      concatenate(excerptsOf(lexicon.tokeniseAll(rows.map(({ text }) => text)))),
    );
    const most = (some: Int32Array[]): number =>
      Math.max(...findVariants(lexicon, some).map(({ length }) => length));
    const pairs = samples.flatMap((first, i) => samples.slice(0, i).map((second) => most([first, second])));
    return { corpus, 'most variants': most(samples), 'in any two authors': Math.max(...pairs) };
  }),
);
