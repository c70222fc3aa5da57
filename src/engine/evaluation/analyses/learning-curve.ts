import { notice } from '../../../notice.ts';
import { sizeOf, type LabelledText } from '../../corpus/training-set.ts';
import { groupBy, mean, sum } from '../../numeric/arrays.ts';
import { Random } from '../../numeric/random.ts';
import { stageOf } from '../../numeric/run.ts';
import type { Lexicon } from '../../text/lexicon.ts';
import type { Analysis } from '../analysis.ts';
import { curveTable, pointOf, type WordsPoint } from '../tables.ts';

/** The shares of the training text that are tried, before all of it. */
const SHARES = [1 / 16, 1 / 8, 1 / 4, 1 / 2];

const name = notice('Learning curve');

/** The same folds and scored texts, with ever more of the training text. */
export const learningCurve: Analysis<WordsPoint[]> = {
  name,
  extra: { id: 'learning', flag: 'learning-curve', tables: ['learning'] },
  cost: () => 2,

  async run(validator, main, run) {
    const { lexicon, authors } = validator.dataset.set;
    const wordsIn = (texts: LabelledText[]): number =>
      sum(texts.map(({ tokens }) => lexicon.countWords(tokens)));
    const wordsEach = (byFold: LabelledText[][]): number =>
      Math.round(mean(byFold.map(wordsIn)) / authors.length);
    const whole = validator.folds.map(({ training }) => training);
    const points: WordsPoint[] = [];
    for (const [i, share] of SHARES.entries()) {
      const training = whole.map((texts) => shrink(lexicon, texts, share, run.seed));
      const stage = stageOf(run, i / SHARES.length, (i + 1) / SHARES.length);
      const { result } = await validator.crossValidate(validator.design.estimators[0], stage, { training });
      points.push(pointOf(wordsEach(training), result));
    }
    return [...points, pointOf(wordsEach(whole), main.result)];
  },

  tables: (points) => [curveTable('learning', name, notice('Training words for each author'), points)],
};

/** That share of each author's text: whole texts in a seeded order, then part of one. Smaller shares lie within larger. */
function shrink(lexicon: Lexicon, training: LabelledText[], share: number, seed: number): LabelledText[] {
  const random = new Random(seed);
  return [...groupBy(training, ({ author }) => author).values()].flatMap((own) => {
    let room = Math.ceil(share * sizeOf(own));
    return random.shuffle(own).flatMap((text) => {
      if (room <= 0) return [];
      const firstWord = text.tokens.findIndex((token) => lexicon.isWord(token));
      const tokens = text.tokens.subarray(0, Math.max(room, firstWord + 1));
      room -= tokens.length;
      return [{ ...text, tokens }];
    });
  });
}
