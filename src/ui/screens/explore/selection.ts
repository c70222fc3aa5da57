import { create } from 'zustand';
import type { Item } from '../../../engine/exploration/items.ts';
import type { TextPlace } from '../../../engine/exploration/texts.ts';
import type { Named } from '../../charts/name-label.tsx';
import { forgetAddress } from '../../routing.ts';
import { useProject } from '../../state/project.ts';

export type Opened = Pick<Item, 'name' | 'author'> & TextPlace;

interface Shared {
  /** Documents, so that a selection holds whether a chart shows works, authors or samples. */
  selected: ReadonlySet<number>;
  opened: Opened | null;
  /** Too long and too private for the address. */
  pasted: string;
}

const NOTHING: Shared = { selected: new Set(), opened: null, pasted: '' };

/** What the charts share, besides their settings. */
export const useShared = create<Shared>(() => NOTHING);

useProject.subscribe(({ project }, before) => {
  if (project?.revision !== before.project?.revision)
    useShared.setState({ selected: new Set(), opened: null });
  if (project?.id === before.project?.id) return;
  useShared.setState(NOTHING);
  forgetAddress('explore');
});

export function useIsSelected(): (item: Item) => boolean {
  const selected = useShared((state) => state.selected);
  return (item) => selected.size > 0 && item.documents.some((document) => selected.has(document));
}

/** Items as a chart takes them, and what selects some of them by their places. */
export function useSelectable(items: readonly Item[]): {
  named: Named[];
  onSelect(places: number[], click: Modifiers): void;
} {
  const isSelected = useIsSelected();
  return {
    named: items.map((item) => ({
      name: item.name,
      author: item.author,
      isSelected: isSelected(item),
      onClick: (click) => pick(item, click),
    })),
    onSelect: (places, click) =>
      select(
        places.map((i) => items[i]),
        isAdding(click),
      ),
  };
}

/** Selects these alone or, if `adding`, toggles them. */
export function select(items: readonly Item[], adding = false): void {
  const before = adding ? useShared.getState().selected : NOTHING.selected;
  const documents = new Set(items.flatMap((item) => item.documents));
  const isTakenOut = [...documents].every((document) => before.has(document));
  const after = isTakenOut
    ? [...before].filter((document) => !documents.has(document))
    : [...before, ...documents];
  useShared.setState({ selected: new Set(after) });
}

/** What a click on a text does in any chart: opens it, or with a modifier key adds it to the selection. */
function pick(item: Item, click: Modifiers): void {
  select([item], isAdding(click));
  if (!isAdding(click)) openItem(item);
}

export function openItem({ name, author, documents, span }: Item): void {
  if (documents.length > 0)
    useShared.setState({ opened: { name, author, documents, at: { share: span?.[0] ?? 0 } } });
}

type Modifiers = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>;

function isAdding({ shiftKey, ctrlKey, metaKey }: Modifiers): boolean {
  return shiftKey || ctrlKey || metaKey;
}
