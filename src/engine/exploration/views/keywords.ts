import { UserError } from '../../../notice.ts';
import { KEYWORDS, WORDING, type KeywordSettings } from '../../../options/exploration.ts';
import { pickSettings } from '../../../options/settings.ts';
import type { Explorer, Stage } from '../explorer.ts';
import { filterDocuments, firstGroup } from '../groups.ts';
import { itemOf } from '../items.ts';
import { findKeywords, measureUsage, type Keyword, type WordUse } from '../keywords.ts';
import { defineView } from '../view.ts';

export interface KeywordsView {
  /** From the first group's strongest to the second's, whose scores are negative. */
  words: (Omit<Keyword, 'id'> & { word: string })[];
  /** The name is empty for "the rest". */
  groups: (Pick<WordUse, 'words' | 'segments'> & { name: string; author: string | null })[];
}

const MEASURING: Stage = { keeps: 2 };

/** The words that most set two groups of texts apart. */
export const keywords = defineView(KEYWORDS, async (explorer, settings): Promise<KeywordsView> => {
  const { segmentWords, keyness, perSide } = settings;
  const names = [settings.first || firstGroup(explorer.documents, settings), settings.second];
  const groups = divide(explorer, settings, names);
  const key = [pickSettings(WORDING, settings), groups, segmentWords];
  const { usages, forms } = await explorer.remember(MEASURING, key, async () => {
    const { cleaner, of } = await explorer.words(settings);
    const texts = groups.map((documents) => documents.map(of));
    const { forms: known } = cleaner.lexicon;
    return { usages: texts.map((own) => measureUsage(own, known.size, segmentWords)), forms: known };
  });
  if (usages.some(({ words }) => words === 0))
    throw new UserError('Each group needs a text of its own, with words in it.');
  return {
    words: findKeywords(usages[0], usages[1], keyness, perSide).map(({ id, ...keyword }) => ({
      word: forms.name(id),
      ...keyword,
    })),
    groups: usages.map(({ words, segments }, i) => {
      const { name, author } = itemOf(explorer.documents, groups[i], names[i]);
      return { name, author, words, segments };
    }),
  };
});

/** A text in both groups counts for the smaller, so that a work can be set against its own author. */
function divide({ documents }: Explorer, settings: KeywordSettings, names: string[]): number[][] {
  const [first, second] = names.map((name) => filterDocuments(documents, settings, name));
  const without = (group: number[], others: number[]): number[] => {
    const taken = new Set(others);
    return group.filter((i) => !taken.has(i));
  };
  if (first.length > second.length) return [without(first, second), second];
  const rest = without(second, first);
  const known = rest.filter((i) => documents[i].author !== null);
  return [first, names[1] === '' && known.length > 0 ? known : rest];
}
