import * as library from 'stopword';
import { argmax, sum } from '../numeric/arrays.ts';
import { foldTypesetting } from './fold.ts';
import { STOP_LANGUAGES, type StopLanguage } from './stop-languages.ts';

/** A language's stop words are a fifth or more of its text. Under this share, a list is another language's. */
const LEAST_COVER = 0.08;

const cleaned = new Map<StopLanguage, string[]>();

/** Cleaned and lower-cased as a corpus's words are. */
export function stopListOf(language: StopLanguage): string[] {
  if (!cleaned.has(language)) {
    const words = foldTypesetting(library[language].join('\n')).toLowerCase().split('\n');
    cleaned.set(language, [...new Set(words)]);
  }
  return cleaned.get(language)!;
}

/** The list that covers most of a corpus, given each word's share of it; empty if none fits. */
export function likeliestStopList(shareOf: (word: string) => number): string[] {
  const lists = (Object.keys(STOP_LANGUAGES) as StopLanguage[]).map(stopListOf);
  const covers = lists.map((list) => sum(list.map(shareOf)));
  const best = argmax(covers);
  return covers[best] >= LEAST_COVER ? lists[best] : [];
}
