import { t } from '../../i18n.ts';
import { seriesColour } from '../../palette.ts';

export const SAME_COLOUR = seriesColour(0);
export const DIFFERENT_COLOUR = seriesColour(1);

/** The legend of every chart of pairs: same author, then different authors. */
export function pairKinds(): { label: string; colour: string }[] {
  return [
    { label: t('Same author'), colour: SAME_COLOUR },
    { label: t('Different authors'), colour: DIFFERENT_COLOUR },
  ];
}
