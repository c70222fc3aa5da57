import { notice } from '../../../notice.ts';
import { cutPassages } from '../../corpus/passages.ts';
import type { LabelledText } from '../../corpus/training-set.ts';
import { Random } from '../../numeric/random.ts';
import type { Analysis } from '../analysis.ts';
import { curveTable, pointOf, type WordsPoint } from '../tables.ts';
import { firstWords } from '../units.ts';
import type { Probe } from '../validator.ts';

const LENGTHS = [5, 10, 25, 50, 100, 250, 500, 1000, 2500];
const FEWEST_PASSAGES = 10;
const MOST_PASSAGES = 2000;
const MOST_WORDS = 300_000;

const name = notice('Accuracy by text length');

export const byLength: Analysis<WordsPoint[]> = {
  name,
  extra: { id: 'lengths', flag: 'by-length', tables: ['lengths'], isUsual: true },
  cost: () => 0,

  /** A seeded sample of the held-out text, at each length that the corpus can supply. */
  probes({ dataset, folds, design }) {
    const { lexicon } = dataset.set;
    const random = new Random(design.seed);
    const probes: Probe[] = [];
    for (const words of LENGTHS) {
      const passages = folds.flatMap(({ heldOut }, fold) =>
        heldOut.flatMap((text) =>
          cutPassages(lexicon, text.tokens, words)
            .filter((tokens) => lexicon.countWords(tokens) >= words)
            .map((tokens) => ({ fold, text, tokens })),
        ),
      );
      if (passages.length < FEWEST_PASSAGES) break;
      const byFold = folds.map((): LabelledText[] => []);
      const wanted = Math.min(MOST_PASSAGES, MOST_WORDS / words);
      for (const { fold, text, tokens } of random.shuffle(passages).slice(0, wanted))
        byFold[fold].push({ ...text, tokens: firstWords(lexicon, tokens, words) });
      probes.push({ words, byFold });
    }
    return probes;
  },

  run: (validator, { probes }) =>
    probes.map(({ words, byFold, answers }) => pointOf(words, validator.performanceOf(answers, byFold))),

  tables: (points) => [curveTable('lengths', name, notice('Words in a text'), points)],
};
