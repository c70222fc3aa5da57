import type { Cleaning } from '../../../engine/exploration/canonicise.ts';
import type { Comparison } from '../../../engine/exploration/comparison.ts';
import type { Texts } from '../../../engine/exploration/counting.ts';
import type { Item } from '../../../engine/exploration/items.ts';
import type { Linkage } from '../../../engine/exploration/linkage.ts';
import type { Overview } from '../../../engine/exploration/views/texts.ts';
import { keyOf, type Grouping, type LegendEntry, type Mark } from '../../charts/marks.ts';
import { say, t, tn } from '../../i18n.ts';
import { authorPlace } from '../../palette.ts';

export { fullName as describeItem } from '../../charts/name-label.tsx';

export const PASTED_MARK: Mark = { colour: 'var(--bad)', shape: 'diamond', isHollow: true };

export function caption(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function describeComparison(comparison: Comparison, items: readonly Item[], corpus: Overview): string {
  return caption(
    describeMeasure(comparison, corpus),
    describeFeatures(comparison),
    describeTexts(comparison, items),
  );
}

export function describeMeasure({ measure }: Pick<Comparison, 'measure'>, { measures }: Overview): string {
  return say(measures[measure]);
}

export function describeFeatures({ ngram, top, culling, measure }: Comparison): string {
  return caption(
    ngram === 0
      ? t('{{top}} most frequent words', { top })
      : t('{{top}} most frequent character {{ngram}}-grams', { top, ngram }),
    culling > 0 && !measure.startsWith('cng') && t('culled at {{culling}}%', { culling }),
  );
}

export function describeTexts({ unit, sampleWords, cleaning }: Texts, { length }: readonly Item[]): string {
  const texts =
    unit === 'samples'
      ? t('{{samples}} samples of {{words}} words', { samples: length, words: sampleWords })
      : tn(length, '{{count}} text', '{{count}} texts');
  return caption(texts, describeCleaning(cleaning));
}

export function describeCleaning(cleaning: Cleaning): string {
  if (cleaning.asIs) return t('as written');
  return [
    cleaning.lowerCase ? t('lower case') : t('case kept'),
    cleaning.dropPunctuation && t('no punctuation'),
    cleaning.dropDigits && t('no digits'),
    !cleaning.joinHyphens && t('compounds split'),
    cleaning.dropSpaces && t('no spaces'),
    cleaning.dropLines && t('no lines that match {{pattern}}', { pattern: cleaning.dropLines }),
  ]
    .filter(Boolean)
    .join(', ');
}

export function linkageNames(): Record<Linkage, string> {
  return { ward: t('Ward’s linkage'), average: t('Average linkage'), complete: t('Complete linkage') };
}

export function byAuthor(items: readonly Item[]): Grouping {
  return { groups: items.map(({ author }) => author), placeOf: authorPlace };
}

/** The key to the marks that are not named for their author already. */
export function legendOf(items: readonly Item[]): LegendEntry[] {
  const stored = items.filter(({ documents }) => documents.length > 0);
  const areNamed = stored.every(({ name, author }) => name === author || author === null);
  return keyOf(byAuthor(stored.filter(({ author }) => !areNamed || author === null)));
}
