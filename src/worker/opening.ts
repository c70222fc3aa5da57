const OPENING_CHARACTERS = 80;

/** How a text begins, on one line. It ends at a space if there is one, so that no conjunct is cut. */
export function openingOf(text: string): string {
  const start = text.trimStart();
  const opening = start.slice(0, OPENING_CHARACTERS).replace(/\s+/g, ' ');
  return start.length > OPENING_CHARACTERS ? `${opening.replace(/ \S*$/, '')}…` : opening;
}
