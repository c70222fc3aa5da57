import { extent } from 'd3-array';
import type { Tabled } from '../../../engine/exploration/comparison.ts';
import type { Item } from '../../../engine/exploration/items.ts';
import { listNames } from '../../../notice.ts';
import { MEASURES } from '../../../options/distances.ts';
import {
  FILTER,
  WORDING,
  type Comparison,
  type Filter,
  type Tabulation,
  type Units,
  type Wording,
} from '../../../options/exploration.ts';
import { OF_WORDS } from '../../../options/features.ts';
import { entriesOf } from '../../../options/word-list.ts';
import { formatNumber } from '../../format.ts';
import { say, t, tn } from '../../i18n.ts';
import type { MarkFields } from './settings.ts';

export { fullName as describeItem } from '../../charts/name-label.tsx';

/** What a result says of itself: in its caption, and more briefly in the names of its files. */
export interface Description {
  caption: string;
  name: string;
  /** The settings that it has put into words. */
  tells: string[];
}

export type Phrase = Description | string | false | undefined;

export function caption(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function join(...phrases: Phrase[]): Description {
  const all = phrases.map((own) => (typeof own === 'object' ? own : { caption: own, name: own, tells: [] }));
  return {
    caption: caption(...all.map((own) => own.caption)),
    name: caption(...all.map((own) => own.name)),
    tells: all.flatMap((own) => own.tells),
  };
}

export function telling(settings: string[], ...phrases: Phrase[]): Description {
  const joined = join(...phrases);
  return { ...joined, tells: [...settings, ...joined.tells] };
}

/** For what follows from the rest, and would only lengthen a file's name. */
export function captionOnly(text: string | false): Description {
  return { ...join(text), name: '' };
}

/** For what the chart itself shows. */
export function nameOnly(text: string | false): Description {
  return { ...join(text), caption: '' };
}

export function describeComparison(comparison: Comparison, view: Tabled): Description {
  return telling(['measure'], say(MEASURES[comparison.measure]), describeTable(comparison, view));
}

export function describeTable(settings: Tabulation, view: Tabled): Description {
  const { features, ngram, fromRank, culling } = settings;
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
  const [listed, stopped] = [settings.wordList, settings.stopList].map((list) =>
    OF_WORDS.features.includes(features) ? listNames(entriesOf(list)) : '',
  );
  return telling(
    ['fromRank', 'culling', 'wordList', 'stopList'],
    listed
      ? t('{{top}} features of the list {{listed}}', { top, listed })
      : telling(['features', 'ngram', 'top'], frequent[features]),
    fromRank > 1 && t('from rank {{fromRank}}', { fromRank }),
    culling > 0 && t('culled at {{culling}}%', { culling }),
    stopped && t('with the stop list {{stopped}}', { stopped }),
    describeTexts(settings, view.items),
  );
}

export function describeTexts(settings: Units & Wording, items: readonly Item[]): Description {
  const { length } = items;
  const texts =
    settings.unit === 'samples'
      ? telling(
          ['unit', 'sampleWords'],
          t('{{samples}} samples of {{words}} words', { samples: length, words: settings.sampleWords }),
        )
      : join(tn(length, '{{count}} text', '{{count}} texts'), captionOnly(describeSizes(settings, items)));
  return join(texts, describeCleaning(settings));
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

/** With the filter, so that one is never in force unseen. A file's name leaves out the usual cleaning. */
export function describeCleaning(
  settings: Wording & Partial<Filter & { dropSpaces: boolean; features: string }>,
): Description {
  const { only, except, dropLines } = settings;
  const list = (group: string): string => group.replaceAll('\n', ', ');
  const countsMarks = settings.features === 'punctuation';
  const usual = [
    settings.lowerCase && t('lower case'),
    settings.dropPunctuation && !countsMarks && t('no punctuation'),
    settings.dropDigits && t('no digits'),
  ];
  const changed = [
    settings.styleOnly && t('style only'),
    !settings.lowerCase && t('case kept'),
    !settings.dropPunctuation && !countsMarks && t('punctuation kept'),
    !settings.dropDigits && t('digits kept'),
    !settings.joinHyphens && t('compounds split'),
    settings.dropSpaces && t('no spaces'),
    dropLines && t('no lines that match {{pattern}}', { pattern: dropLines }),
  ].filter(Boolean);
  const cleaning = {
    caption: [...changed, ...usual].filter(Boolean).join(', '),
    name: changed.join(', '),
    tells: [],
  };
  return telling(
    [...Object.keys(WORDING), ...Object.keys(FILTER), 'dropSpaces'],
    settings.asIs ? t('as written') : cleaning,
    only && t('only {{names}}', { names: list(only) }),
    except && t('without {{names}}', { names: list(except) }),
  );
}

/** A text from the corpus by its name, and a pasted one by how it begins. */
export function describeLongText(text: string, name?: string): string {
  if (name) return name;
  const [opening] = /^.{0,30}[^\s]{0,15}\p{M}*/u.exec(text.trimStart().slice(0, 200).replace(/\s+/g, ' '))!;
  return `“${opening}…”`;
}

export function describeMarks({ colourBy, shapeBy }: Partial<MarkFields>): Description {
  const nameOf = (field: string): string => (field === 'disputed' ? t('Disputed or not') : field);
  return join(
    colourBy && t('coloured by “{{field}}”', { field: nameOf(colourBy) }),
    shapeBy && t('shaped by “{{field}}”', { field: nameOf(shapeBy) }),
  );
}
