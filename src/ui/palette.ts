/** How many `--series-N` colours theme.css defines. */
export const SERIES = 12;

let places = new Map<string, number>();

export function seriesColour(index: number): string {
  return `var(--series-${index % SERIES})`;
}

/** The same on every screen. Null, a text without an author, is grey. */
export function authorColour(author: string | null): string {
  return author === null ? 'var(--muted)' : seriesColour(authorPlace(author));
}

/** Which colour and shape an author takes. */
export function authorPlace(author: string): number {
  if (!places.has(author)) places.set(author, places.size);
  return places.get(author)!;
}

/** A mark's colour, dark or light enough to read as text. */
export function inkOf(colour: string): string {
  return `color-mix(in oklab, ${colour} 68%, var(--ink))`;
}

/** Gives a project's authors the first colours, in an order that does not depend on the screen seen first. */
export function dealColours(authors: readonly string[]): void {
  places = new Map(authors.toSorted().map((author, place) => [author, place]));
}

/** A scale of one hue, from the page's own colour at 0 to the strongest at 1. */
export function heatColour(share: number): string {
  return `color-mix(in oklab, var(--heat) ${Math.round(100 * share)}%, var(--surface))`;
}

/** For a number from 0 to 1, from violet through green to amber. It grows lighter, so it reads in greyscale too. */
export function scaleColour(share: number): string {
  const end = seriesColour(share < 0.5 ? 6 : 1);
  return `color-mix(in oklab, ${end} ${Math.round(Math.abs(200 * share - 100))}%, ${seriesColour(2)})`;
}

/** Legible on `heatColour(share)`. */
export function heatTextColour(share: number): string {
  return share > 0.6 ? 'light-dark(white, black)' : 'light-dark(black, white)';
}

/** Two authors' colours side by side. Colours repeat in a large corpus, and then the second gives way. */
export function pairColours(first: string, second: string): [string, string] {
  const [a, b] = [authorColour(first), authorColour(second)];
  return [a, a === b ? seriesColour(places.get(first)! + 1) : b];
}
