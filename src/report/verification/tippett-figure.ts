import { extent } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { CaseFinding } from '../../engine/verification/verify-case.ts';
import { notice } from '../../notice.ts';
import { writeNumber } from '../numbers.ts';
import type { Say } from '../table.ts';
import { markup, type Markup } from './markup.ts';

const HEIGHT = 314;
const PLOT = { left: 68, right: 22, top: 24, bottom: 244 };

/** The page's colours where it has them, so that one figure serves the page and the report. */
const COLOURS = {
  grid: 'var(--line, #ddd)',
  ink: 'var(--ink, #20252a)',
  same: 'var(--series-0, #0072b2)',
  different: 'var(--series-1, #e69f00)',
};

/** A Tippett plot as SVG. Its two curves differ in dash too, so they can be told apart in black and white. */
export function tippettFigure(
  { validation: { curves }, log10Ratio }: CaseFinding,
  say: Say,
  width = 640,
  language = 'en',
): Markup {
  const { left, top, bottom } = PLOT;
  const right = width - PLOT.right;
  const x = scaleLinear()
    .domain(extent(curves, (point) => point.log10Ratio) as number[])
    .rangeRound([left, right]);
  const y = scaleLinear().rangeRound([bottom, top]);
  const curve = (share: 'sameAbove' | 'differentAbove'): string =>
    `M${curves.map((point) => [x(point.log10Ratio), y(point[share])]).join('L')}`;
  const second = Math.max(width / 2, 150);
  return markup`<svg width="${width}" height="${HEIGHT}" viewBox="0 0 ${width} ${HEIGHT}" role="img" aria-label="${say(notice('Tippett plot'))}" font-size="13" text-anchor="middle">
${[0, 0.25, 0.5, 0.75, 1].map(
  (share) => markup`<path stroke="${COLOURS.grid}" d="M${left} ${y(share)}H${right}"/>
<text x="${left - 8}" y="${y(share) + 4}" text-anchor="end">${writeNumber(share, { percent: true, digits: 0 }, language)}</text>`,
)}
${x.ticks(width / 100).map(
  (log) => markup`<path stroke="${COLOURS.grid}" d="M${x(log)} ${top}V${bottom}"/>
<text x="${x(log)}" y="${bottom + 18}">${writeNumber(log, {}, language)}</text>`,
)}
<g fill="none" stroke-width="2.2">
<path stroke="${COLOURS.same}" d="${curve('sameAbove')}M8 302h28"/>
<path stroke="${COLOURS.different}" stroke-dasharray="6 4" d="${curve('differentAbove')}M${second} 302h28"/>
</g>
<path stroke="${COLOURS.ink}" stroke-dasharray="5 4" d="M${x(log10Ratio)} ${top}V${bottom}"/>
<text x="${Math.min(x(log10Ratio), width - 36)}" y="${top - 7}">${say(notice('This case'))}</text>
<text x="${(left + right) / 2}" y="${bottom + 40}">${say(notice('log₁₀ likelihood ratio'))}</text>
<text transform="translate(13 ${(top + bottom) / 2}) rotate(-90)">${say(notice('Pairs with at least this ratio'))}</text>
<text x="44" y="306" text-anchor="start">${say(notice('Same author'))}</text>
<text x="${second + 36}" y="306" text-anchor="start">${say(notice('Different authors'))}</text>
</svg>`;
}
