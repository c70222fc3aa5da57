import { create } from 'zustand';
import { fold, unfold } from './folds.ts';

interface BoxText {
  /** What the box holds. */
  shown: string;
  /** The text to attribute: `shown`, unfolded. */
  text: string;
  /** The row of Many texts that the box was filled from. */
  source?: { name: string; file?: string; isEdited: boolean };
  /** Texts that exist nowhere else and had to make room, the latest last. */
  aside: string[];
}

/** The text in the box. It outlasts a change of screen, and is never stored. */
export const useDraft = create<BoxText>(() => ({ shown: '', text: '', aside: [] }));

export function editBox(shown: string): void {
  useDraft.setState(({ source, text: before }) => {
    const text = unfold(shown);
    return {
      shown,
      text,
      source: isEditOf(before, text) ? source && { ...source, isEdited: true } : undefined,
    };
  });
}

/** Fills the box. What was typed there is set aside. */
export function replaceText(given: string, source?: { name: string; file?: string }): void {
  // A text box turns all line ends into this one, and its value must not differ from ours.
  const text = given.replace(/\r\n?/g, '\n');
  useDraft.setState((before) => {
    const isOwn = before.text.trim() !== '' && before.text !== text && (before.source?.isEdited ?? true);
    const aside = isOwn ? [...before.aside, before.text] : before.aside;
    return { shown: fold(text), text, source: source && { ...source, isEdited: false }, aside };
  });
}

/** The text that was set aside last. One that must make room for it goes to the back, so that each has its turn. */
export function bringBack(): void {
  const { aside } = useDraft.getState();
  useDraft.setState({ aside: [] });
  replaceText(aside.at(-1)!);
  useDraft.setState((now) => ({ aside: [...now.aside, ...aside.slice(0, -1)] }));
}

export function showWholeText(): void {
  useDraft.setState(({ text }) => ({ shown: text }));
}

/** Only the name over a verdict depends on this. An edit leaves one end alone. */
function isEditOf(before: string, after: string): boolean {
  return after.startsWith(before.slice(0, 40)) || after.endsWith(before.slice(-40));
}
