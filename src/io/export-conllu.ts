import type { Document } from '../engine/corpus/document.ts';
import type { Lexicon } from '../engine/text/lexicon.ts';

/** A line for each token, and a sentence for each line of the text. The white space is kept, as UDPipe keeps it. */
export function toConllu({ text, layers = {} }: Document, lexicon: Lexicon): string {
  const { starts, ends } = lexicon.tokeniseWithPlaces(text);
  const [lemmas, tags] = [layers.lemmas, layers.tags].map((layer) => layer?.split(' ') ?? []);
  let number = 0;
  const lines = Array.from(starts, (start, i) => {
    const gap = text.slice(ends[i], starts[i + 1] ?? ends[i]).replace(/[^\s]/g, '');
    const escaped = gap.replaceAll('\r', '').replace(/[^\n]/g, '\\s').replaceAll('\n', '\\n');
    const spacing = gap === ' ' ? '_' : escaped ? `SpacesAfter=${escaped}` : 'SpaceAfter=No';
    const cells = [
      ++number,
      text.slice(start, ends[i]),
      lemmas[i] ?? '_',
      tags[i] ?? '_',
      ...'_____',
      spacing,
    ];
    if (gap.includes('\n')) number = 0;
    return `${cells.join('\t')}\n${number === 0 ? '\n' : ''}`;
  });
  return `${lines.join('')}\n`;
}
