import type { Item, Source } from '../../../engine/exploration/items.ts';
import type { Overview } from '../../../engine/exploration/views/texts.ts';
import { t } from '../../i18n.ts';

export function sourceOf(work: Item): Source {
  return [work.author, work.name];
}

/** Each author of several works, followed by those works; an author of one work is just that work. */
export function listSources({ works }: Overview): Source[] {
  const byAuthor = new Map<string | null, Source[]>();
  for (const work of works) {
    if (!byAuthor.has(work.author)) byAuthor.set(work.author, []);
    byAuthor.get(work.author)!.push(sourceOf(work));
  }
  return [...byAuthor].flatMap(([author, own]): Source[] =>
    author !== null && own.length > 1 ? [[author], ...own] : own,
  );
}

/** A setting names sources by their JSON, a line each. Those that the corpus lacks are passed over. */
export function readSources(setting: string, corpus: Overview): Source[] {
  const named = new Set(setting.split('\n'));
  return listSources(corpus).filter((source) => named.has(JSON.stringify(source)));
}

export function writeSources(sources: readonly Source[]): string {
  return sources.map((source) => JSON.stringify(source)).join('\n');
}

export function describeSource([author, work]: Source): string {
  if (work === undefined) return author!;
  return work === author ? work : `${author ?? t('Unknown')}: ${work}`;
}
