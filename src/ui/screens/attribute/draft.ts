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
  const opening = text.slice(0, SHOWN_OF_A_LONG_TEXT).replace(/[\s。]\S{0,200}$/u, '');
  // A text box turns all line ends into this one, and its value must not differ from ours.
  useDraft.setState({ shown: opening.replace(/\r\n?/g, '\n'), held: text.slice(opening.length) });
}

/**
 * What is held back stays while the box is edited, and goes when its text is replaced. An edit leaves one end
 * alone and changes little, whereas the same book pasted again, or its first page, only begins alike.
 */
export function editBox(value: string): void {
  const { shown, held } = useDraft.getState();
  const keepsEnd = value.endsWith(shown.slice(-LANDMARK_CHARACTERS));
  const changesLittle = Math.abs(value.length - shown.length) < LANDMARK_CHARACTERS;
  const isEdit =
    shown !== '' && (keepsEnd || (changesLittle && value.startsWith(shown.slice(0, LANDMARK_CHARACTERS))));
  if (isEdit && value.length - shown.length <= MOST_BOX_CHARACTERS) useDraft.setState({ shown: value });
  else setText(isEdit ? value + held : value);
}

export function showWholeText(): void {
  useDraft.setState(({ shown, held }) => ({ shown: shown + held, held: '' }));
}
