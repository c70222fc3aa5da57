import { create } from 'zustand';
import type { DroppedFile } from '../../components/drop-zone.tsx';

/** A browser lays out all of a text box at once, and takes seconds over a novel. */
export const MOST_BOX_CHARACTERS = 20_000;
const SHOWN_OF_A_LONG_TEXT = 4000;
const LANDMARK_CHARACTERS = 100;

interface Draft {
  /** The text to attribute is what the box shows, and then what is held back from it. */
  shown: string;
  held: string;
  files: DroppedFile[];
}

/** What the user has brought to attribute. It outlasts a change of screen, and is never stored. */
export const useDraft = create<Draft>(() => ({ shown: '', held: '', files: [] }));

export function setText(text: string): void {
  if (text.length <= MOST_BOX_CHARACTERS) return useDraft.setState({ shown: text, held: '' });
  // A text box would turn the other line ends into this one, and its value would then differ from ours.
  const opening = text.slice(0, SHOWN_OF_A_LONG_TEXT).replace(/[\s。]\S{0,200}$/u, '');
  useDraft.setState({ shown: opening.replace(/\r\n?/g, '\n'), held: text.slice(opening.length) });
}

/** What is held back stays through an edit of the box, and goes when the box's text is replaced. */
export function editBox(value: string): void {
  const { shown, held } = useDraft.getState();
  const isEdit =
    value.startsWith(shown.slice(0, LANDMARK_CHARACTERS)) ||
    value.endsWith(shown.slice(-LANDMARK_CHARACTERS));
  const kept = isEdit ? held : '';
  if (value.length - (isEdit ? shown.length : 0) > MOST_BOX_CHARACTERS) setText(value + kept);
  else useDraft.setState({ shown: value, held: kept });
}

export function showWholeText(): void {
  useDraft.setState(({ shown, held }) => ({ shown: shown + held, held: '' }));
}
