import { textsByAuthor } from '../corpus/training-set.ts';
import { isMostlyBengali, paperAnalyzer } from '../methods/published/paper-analyzer.ts';
import { concatenate } from '../numeric/arrays.ts';
import type { Evaluation } from './evaluation.ts';
import type { Study } from './study.ts';

/** Words and vocabulary as the fusion paper counts them, for each author and then for all. */
export function summariseDataset({ material: { set }, design }: Study): Pick<Evaluation, 'dataset'> {
  const analyzer = paperAnalyzer(
    set.lexicon,
    design.contenders[0].settings.romanised === true || isMostlyBengali(set),
  );
  const byAuthor = textsByAuthor(set).map((texts) =>
    concatenate(texts.map(({ tokens }) => analyzer.symbols(tokens))),
  );
  return {
    dataset: [...byAuthor, concatenate(byAuthor)].map((words) => ({
      words: words.length,
      vocabulary: new Set(words).size,
    })),
  };
}
