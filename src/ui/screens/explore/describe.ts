import { extent } from 'd3-array';
import type { Tabled } from '../../../engine/exploration/comparison.ts';
import type { Item } from '../../../engine/exploration/items.ts';
import { MEASURES } from '../../../options/distances.ts';
import type { Comparison, Filter, Tabulation, Units, Wording } from '../../../options/exploration.ts';
import { formatNumber } from '../../format.ts';
import { say, t, tn } from '../../i18n.ts';

export { fullName as describeItem } from '../../charts/name-label.tsx';

export function caption(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function describeComparison(comparison: Comparison, view: Tabled): string {
  return caption(say(MEASURES[comparison.measure]), describeTable(comparison, view));
}

export function describeTable(settings: Tabulation, view: Tabled): string {
  const { features, ngram, fromRank, culling, wordList, stopList, dropPronouns } = settings;
  const top = view.featuresUsed;
  const frequent = {
    words: t('{{top}} most frequent words', { top }),
    'word-ngrams': t('{{top}} most frequent word {{ngram}}-grams', { top, ngram }),
    characters: t('{{top}} most frequent character {{ngram}}-grams', { top, ngram }),
    affixes: t('{{top}} most frequent affixes of {{ngram}} letters', { top, ngram }),
    punctuation: t('{{top}} most frequent punctuation {{ngram}}-grams', { top, ngram }),
    classes: t('{{top}} most frequent {{ngram}}-grams of word classes', { top, ngram }),
    lemmas: t('{{top}} most frequent {{ngram}}-grams of lemmas', { top, ngram }),
    tags: t('{{top}} most frequent {{ngram}}-grams of tags', { top, ngram }),
  };
  return caption(
    wordList ? t('{{top}} entries of a word list', { top }) : frequent[features],
    fromRank > 1 && t('from rank {{fromRank}}', { fromRank }),
    culling > 0 && t('culled at {{culling}}%', { culling }),
    stopList !== '' && t('with a stop list'),
    dropPronouns !== 'none' && t('no pronouns'),
    describeTexts(settings, view.items),
  );
}

export function describeTexts(settings: Units & Wording, items: readonly Item[]): string {
  const { length } = items;
  const texts =
    settings.unit === 'samples'
      ? t('{{samples}} samples of {{words}} words', { samples: length, words: settings.sampleWords })
      : caption(tn(length, '{{count}} text', '{{count}} texts'), describeSizes(settings, items));
  return caption(texts, describeCleaning(settings));
}

/** A distance means little without the length of the texts behind it. */
function describeSizes(settings: Wording & { features?: string }, items: readonly Item[]): string | false {
  const [least, most] = extent(items, ({ size }) => size);
  if (least === undefined) return false;
  const size = [...new Set([least, most])].map((end) => formatNumber(end)).join('–');
  if (settings.features === 'words') return t('{{size}} words each', { size });
  return settings.features === 'affixes'
    ? t('{{size}} affixes each', { size })
    : t('{{size}} n-grams each', { size });
}

/** With the filter, so that one is never in force unseen. */
export function describeCleaning(settings: Wording & Partial<Filter & { dropSpaces: boolean }>): string {
  const list = (group: string): string => group.replaceAll('\n', ', ');
  const cleaning = [
    settings.styleOnly && t('style only'),
    settings.lowerCase ? t('lower case') : t('case kept'),
    settings.dropPunctuation &&
      !('features' in settings && settings.features === 'punctuation') &&
      t('no punctuation'),
    settings.dropDigits && t('no digits'),
    !settings.joinHyphens && t('compounds split'),
    settings.dropSpaces && t('no spaces'),
    settings.dropLines && t('no lines that match {{pattern}}', { pattern: settings.dropLines }),
  ];
  return caption(
    settings.asIs ? t('as written') : cleaning.filter(Boolean).join(', '),
    !!settings.only && t('only {{names}}', { names: list(settings.only) }),
    !!settings.except && t('without {{names}}', { names: list(settings.except) }),
  );
}
