import { notice, type Notice } from '../../notice.ts';
import type { CurvePoint } from '../../engine/verification/curves.ts';
import type { Finding } from '../../engine/verification/verify-case.ts';
import { markup, type Markup } from './markup.ts';

const PLOT = { left: 60, right: 610, top: 24, bottom: 244 };

/** A Tippett plot as SVG. Its two curves differ in dash too, so they can be told apart in black and white. */
export function tippettFigure(
  { validation: { curves }, log10Ratio }: Finding,
  say: (words: Notice) => string,
): Markup {
  const { left, right, top, bottom } = PLOT;
  const [lowest, highest] = [curves[0].log10Ratio, curves.at(-1)!.log10Ratio];
  const x = (log: number): number =>
    Math.round(left + ((right - left) * (log - lowest)) / (highest - lowest));
  const y = (share: number): number => Math.round(bottom - (bottom - top) * share);
  const line = (shareOf: (point: CurvePoint) => number): string =>
    curves.map((point) => `${x(point.log10Ratio)},${y(shareOf(point))}`).join(' ');
  const ticks = curves.map((point) => point.log10Ratio).filter((log) => Number.isInteger(2 * log));
  return markup`<svg viewBox="0 0 640 316" role="img" aria-label="${say(notice('Tippett plot'))}">
${[0, 0.25, 0.5, 0.75, 1].map(
  (share) => markup`<path class="grid" d="M${left} ${y(share)}H${right}"/>
<text x="${left - 8}" y="${y(share) + 4}" text-anchor="end">${100 * share}%</text>`,
)}
${ticks.map(
  (log) => markup`<path class="grid" d="M${x(log)} ${top}V${bottom}"/>
<text x="${x(log)}" y="${bottom + 18}">${log}</text>`,
)}
<polyline class="same" points="${line((point) => point.sameAbove)}"/>
<polyline class="different" points="${line((point) => point.differentAbove)}"/>
<path class="case" d="M${x(log10Ratio)} ${top - 4}V${bottom}"/>
<text x="${x(log10Ratio)}" y="${top - 10}">${say(notice('This case'))}</text>
<text x="${(left + right) / 2}" y="${bottom + 40}">${say(notice('log₁₀ likelihood ratio'))}</text>
<text transform="translate(12 ${(top + bottom) / 2}) rotate(-90)">${say(notice('Pairs with at least this ratio'))}</text>
<path class="same" d="M${left} 304h28"/><text x="${left + 36}" y="308" text-anchor="start">${say(notice('Same author'))}</text>
<path class="different" d="M${left + 180} 304h28"/><text x="${left + 216}" y="308" text-anchor="start">${say(notice('Different authors'))}</text>
</svg>`;
}
