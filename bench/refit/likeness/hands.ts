import { cutBlocks, splitsOf } from '../../../src/engine/likeness/hands.ts';
import { SPLIT_TERMS, weighSplit, type Split } from '../../../src/engine/likeness/splits.ts';
import { LIKENESS } from '../../../src/engine/likeness/tuning.ts';
import { argmax, groupBy, mean, quantile, range } from '../../../src/engine/numeric/arrays.ts';
import { Random } from '../../../src/engine/numeric/random.ts';
import { drawText, findsInsert, withDialogueGathered, type Corpora, type Spliced } from '../../piles.ts';
import { fitTerms, rounded } from './regression.ts';

/** How many whole texts, and as many spliced, are drawn at each length. */
const DRAWS = new Map([
  [1500, 180],
  [3000, 180],
  [5500, 300],
  [15_000, 90],
  [50_000, 30],
  [120_000, 12],
]);
/** The share of whole texts that may be split. */
const FALSE_SPLITS = 0.06;
/** The share of a spliced text that is by the second hand. */
const INSERTED = [0.1, 0.45];

interface Trial {
  words: number;
  genre: string;
  /** A `brief` second hand is a small part of a long text. */
  kind: 'whole' | 'gathered' | 'spliced' | 'brief';
  splits: (Pick<Split, 'terms'> & { isRight: boolean })[];
}

function drawTrials({ novels, bengali, addresses, books }: Corpora): Trial[] {
  const random = new Random(1);
  const trials: Trial[] = [];
  for (const [words, draws] of DRAWS) {
    const genres = Object.entries({ ...novels, bengali, addresses, books }).filter(([, writers]) =>
      drawText(writers, words, 0, random),
    );
    for (const draw of range(draws)) {
      const [genre, writers] = genres[draw % genres.length];
      const inserted = Math.max(
        600,
        Math.round(words * (INSERTED[0] + random.next() * (INSERTED[1] - INSERTED[0]))),
      );
      const whole = drawText(writers, words, 0, random)!;
      const texts = {
        whole,
        gathered: words < 20_000 && draw % 5 < 2 ? withDialogueGathered(whole) : null,
        spliced: drawText(
          writers,
          words,
          inserted,
          random,
          inserted >= 1500 && draw % 7 === 0 ? 'twice' : draw % 7 > 4 ? 'ending' : 'insert',
        ),
        brief: words > 20_000 ? drawText(writers, words, 1000 + random.below(3000), random) : null,
      };
      for (const [kind, text] of Object.entries(texts))
        if (text) trials.push({ words, genre, kind: kind as Trial['kind'], splits: splitsTried(text) });
    }
  }
  return trials.filter(({ splits }) => splits.length > 0);
}

export function fitHands(corpora: Corpora): void {
  const trials = drawTrials(corpora);
  // Only a text's best split is ever judged, so the fit is repeated on those that the last one found best.
  LIKENESS.splits = Object.fromEntries(
    SPLIT_TERMS.map((term) => [term, Number(term === 'separation')]),
  ) as typeof LIKENESS.splits;
  const bestOf = (splits: Trial['splits']): Trial['splits'][number] => splits[argmax(splits.map(weighSplit))];
  const hard = new Set<Trial['splits'][number]>();
  for (const _ of range(4)) {
    const examples = trials.flatMap(({ kind, splits, words }) => {
      const right = splits.filter(({ isRight }) => isRight);
      const label = kind === 'spliced' || kind === 'brief';
      if (!label) hard.add(bestOf(splits));
      const chosen = label
        ? right.length > 0
          ? [bestOf(right)]
          : []
        : splits.filter((split) => hard.has(split));
      return chosen.map(({ terms }) => ({
        terms: SPLIT_TERMS.map((term) => terms[term]),
        label,
        weight: DRAWS.get(words)! ** -0.5,
      }));
    });
    LIKENESS.splits = fitTerms(SPLIT_TERMS, examples, 3e-5);
  }

  // Long texts are few, so their quantile alone would not be safe: a split must also be likelier than not.
  const oddsOf = ({ splits }: Trial): number => weighSplit(bestOf(splits));
  const cuts = new Map(
    [
      ...groupBy(
        trials.filter(({ kind }) => kind === 'whole'),
        ({ words }) => words,
      ),
    ].map(([words, own]) => [words, Math.max(0, quantile(own.map(oddsOf), 1 - FALSE_SPLITS))]),
  );
  const ratesOf = (own: Trial[]): Record<'split' | 'gathered' | 'missed', number> => {
    const shareOf = (kind: Trial['kind'], holds: (trial: Trial) => boolean): number =>
      rounded(mean(own.filter((trial) => trial.kind === kind).map((trial) => Number(holds(trial)))));
    const isSplit = (trial: Trial): boolean => oddsOf(trial) > cuts.get(trial.words)!;
    return {
      split: shareOf('whole', isSplit),
      gathered: shareOf('gathered', isSplit),
      missed: shareOf('spliced', (trial) => !isSplit(trial) || !bestOf(trial.splits).isRight),
    };
  };
  console.table(
    [...groupBy(trials, ({ genre }) => genre)].map(([genre, own]) => ({ genre, ...ratesOf(own) })),
  );
  LIKENESS.hands = [...groupBy(trials, ({ words }) => words)].map(([words, own]) => ({
    words,
    cut: rounded(cuts.get(words)!),
    missed: ratesOf(own).missed,
    split: FALSE_SPLITS,
  }));
}

function splitsTried(text: Spliced): Trial['splits'] {
  const blocks = cutBlocks(text.text, false);
  const { words } = blocks.index;
  return splitsOf(blocks).map(({ terms, isMinor }) => {
    const changes = range(isMinor.length)
      .filter((i) => i > 0 && isMinor[i] !== isMinor[i - 1])
      .map(blocks.wordAt);
    return { terms, isRight: !!text.edges && findsInsert(changes, text, words, Math.max(300, words / 50)) };
  });
}
