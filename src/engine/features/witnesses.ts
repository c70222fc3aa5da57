import { COUNT_BITS } from '../numeric/packed-row.ts';
import { GAP_BITS, type Tokens } from '../text/tokens.ts';
import type { PackedRows } from './view.ts';

const SHARED = -1;

/**
 * Finds the features that three texts or more have. A model keeps no other in a form that can be read, since n-grams
 * that only one or two texts have would overlap to spell those texts' names.
 */
export class Witnesses {
  /** Two for each feature: the texts that have it, + 1, or 0. The first is SHARED once there is a third. */
  private readonly texts: Int32Array;

  constructor(size: number) {
    this.texts = new Int32Array(2 * size);
  }

  static ofRows({ starts, entries }: PackedRows, size: number, textOfRow: number[]): Witnesses {
    const witnesses = new Witnesses(size);
    textOfRow.forEach((text, row) =>
      witnesses.addAll(entries.array, starts[row], starts[row + 1], COUNT_BITS, text),
    );
    return witnesses;
  }

  /** Pieces of one document are one text. */
  static ofForms(texts: readonly { document: number; tokens: Tokens }[], forms: number): Witnesses {
    const witnesses = new Witnesses(forms);
    for (const { document, tokens } of texts) witnesses.addAll(tokens, 0, tokens.length, GAP_BITS, document);
    return witnesses;
  }

  isShared(feature: number): boolean {
    return this.texts[2 * feature] === SHARED;
  }

  /** A feature is in every text that has one of the `source`'s, such as the word that it is part of. */
  inherit(feature: number, { texts }: Witnesses, source: number): void {
    if (texts[2 * source] === SHARED) this.texts[2 * feature] = SHARED;
    else for (let at = 2 * source; at < 2 * source + 2 && texts[at] > 0; at++) this.add(feature, texts[at]);
  }

  /** Each item has its feature above its lowest `bits`. */
  private addAll(items: Int32Array, from: number, to: number, bits: number, text: number): void {
    const { texts } = this;
    for (let i = from; i < to; i++)
      if (texts[2 * (items[i] >>> bits)] !== SHARED) this.add(items[i] >>> bits, text + 1);
  }

  private add(feature: number, mark: number): void {
    const { texts } = this;
    const at = 2 * feature;
    if (texts[at] === SHARED || texts[at] === mark || texts[at + 1] === mark) return;
    if (texts[at + 1] !== 0) texts[at] = SHARED;
    else texts[texts[at] === 0 ? at : at + 1] = mark;
  }
}
