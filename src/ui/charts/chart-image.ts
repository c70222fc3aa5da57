import bengaliFont from '@fontsource-variable/noto-sans-bengali/files/noto-sans-bengali-bengali-wght-normal.woff2';
import extendedFont from '@fontsource-variable/source-sans-3/files/source-sans-3-latin-ext-wght-normal.woff2';
import latinFont from '@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2';
import { freezeStyles } from './freeze-styles.ts';
import { drawMark, type LegendEntry } from './marks.ts';
import { wrap } from './place-labels.ts';
import { withResolution } from './png-resolution.ts';
import { FALLBACK_WIDENING, PAGE } from './print.ts';
import { textWidth } from './text-width.ts';

interface Labels {
  title: string;
  caption: string;
  legend: readonly LegendEntry[];
}

/** Each is embedded only if the chart has a letter of it. */
const FONTS = [
  { family: 'Source Sans', url: latinFont, letters: /[ -ÿ]/ },
  { family: 'Source Sans Extended', url: extendedFont, letters: /[\u0100-\u02ff\u1e00-\u1eff]/ },
  { family: 'Noto Sans Bengali', url: bengaliFont, letters: /\p{Script=Bengali}/u },
];
const FALLBACK_FONTS = `'Source Sans 3', 'Source Sans Pro', Arial, sans-serif`;
const MARGIN = 16;
const TITLE = { size: 18, line: 25, weight: 650 };
const SMALL = { size: 13, line: 20, weight: 400 };
const BOLD_WIDENING = 1.1;
/** Three dots to a CSS pixel are about 400 an inch. */
const PRINT_SCALE = 3;

/**
 * The drawings on `sheet`, with their title, key and caption, as one file that needs nothing else: light colours
 * on white, fonts embedded. It fits a page: drawings that are too large for that are scaled down.
 */
export async function toSvg(sheet: HTMLElement, { title, caption, legend }: Labels): Promise<string> {
  await settled(sheet);
  const originals = [...sheet.querySelectorAll('svg')];
  const { left, top } = sheet.getBoundingClientRect();
  const boxes = originals.map((original) => original.getBoundingClientRect());
  const width = PAGE.width - 2 * MARGIN;
  const heading = drawText(title, TITLE, width, -MARGIN / 2);
  const key = drawLegend(legend, width, MARGIN / 2);
  const foot = drawText(caption, SMALL, width, key.bottom + MARGIN / 2);
  const start = heading.bottom + MARGIN;
  const wide = Math.max(width, ...boxes.map((box) => box.right - left));
  const tall = Math.max(...boxes.map((box) => box.bottom - top));
  const room = Math.max(PAGE.height / 2, PAGE.height - start - foot.bottom - 2 * MARGIN);
  const scale = Math.min(width / wide, room / tall);
  const end = start + Math.floor(scale * tall);
  const drawings = boxes.map(({ x, y }, i) =>
    withAttributes(originals[i].cloneNode(true) as Element, { x: x - left, y: y - top, overflow: 'visible' }),
  );
  const size = { width: PAGE.width, height: end + foot.bottom + 2 * MARGIN };
  const printed = (pixels: number): string => `${((PAGE.millimetres * pixels) / PAGE.width).toFixed(1)}mm`;
  const svg = element(
    'svg',
    {
      width: printed(size.width),
      height: printed(size.height),
      viewBox: `${-MARGIN} ${-MARGIN} ${size.width} ${size.height}`,
      'font-family': `${FONTS.map(({ family }) => `'${family}'`).join(', ')}, ${FALLBACK_FONTS}`,
    },
    element('title', {}, title),
    element('desc', {}, caption),
    element('rect', { x: -MARGIN, y: -MARGIN, ...size, fill: 'white' }),
    ...heading.parts,
    element(
      'g',
      { transform: `translate(${(width - scale * wide) / 2},${start}) scale(${scale})` },
      ...drawings,
    ),
    ...[...key.parts, ...foot.parts].map((part) =>
      withAttributes(part, { transform: `translate(0,${end})` }),
    ),
  );
  freezeStyles(svg, sheet);
  svg.prepend(element('style', {}, await fontRules(svg.textContent)));
  // A name may hold control characters, which XML cannot.
  return new XMLSerializer().serializeToString(svg).replace(/\p{Cc}/gu, ' ');
}

export async function toPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = await toDataUrl(new Blob([svg], { type: 'image/svg+xml' }));
  await image.decode();
  const [, , width, height] = /viewBox="(.*?)"/.exec(svg)![1].split(' ').map(Number);
  const canvas = new OffscreenCanvas(width * PRINT_SCALE, height * PRINT_SCALE);
  const context = canvas.getContext('2d')!;
  // Chromium takes up an image's fonts in a task after its first drawing, which therefore lacks some labels.
  context.drawImage(image, 0, 0, 1, 1);
  await new Promise((resolve) => setTimeout(resolve));
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  return withResolution(png, (1000 * canvas.width) / PAGE.millimetres);
}

/** Recharts lays a chart out over several renderings, so this waits for frames in which nothing changes. */
async function settled(sheet: HTMLElement): Promise<void> {
  let quietFrames = 0;
  const observer = new MutationObserver(() => (quietFrames = 0));
  observer.observe(sheet, { subtree: true, childList: true, attributes: true });
  while (quietFrames++ < 3) await new Promise(requestAnimationFrame);
  observer.disconnect();
}

interface DrawnBlock {
  parts: Element[];
  bottom: number;
}

function drawText(text: string, style: typeof SMALL, width: number, top: number): DrawnBlock {
  const lines = wrap(text, width / FALLBACK_WIDENING / (style === TITLE ? BOLD_WIDENING : 1), (part) =>
    textWidth(part, style.size),
  );
  return {
    parts: lines.map((line, i) => textAt(line, style, 0, top + (i + 1) * style.line)),
    bottom: top + lines.length * style.line,
  };
}

function drawLegend(legend: Labels['legend'], width: number, top: number): DrawnBlock {
  let x = width;
  let y = top;
  const parts = legend.flatMap((entry) => {
    const room = FALLBACK_WIDENING * textWidth(entry.label, SMALL.size) + 30;
    if (x + room > width) [x, y] = [0, y + SMALL.line];
    const { strokeWidth, ...path } = drawMark(entry, [x + 8, y - 4], 5);
    const label = textAt(entry.label, SMALL, x + 20, y);
    x += room;
    return [element('path', { ...path, 'stroke-width': strokeWidth }), label];
  });
  return { parts, bottom: y };
}

function textAt(text: string, { size, weight }: typeof SMALL, x: number, y: number): Element {
  return element('text', { x, y, 'font-size': size, 'font-weight': weight }, text);
}

async function fontRules(text: string): Promise<string> {
  const rules = FONTS.filter(({ letters }) => letters.test(text)).map(async ({ family, url }) => {
    const data = await toDataUrl(await (await fetch(url)).blob());
    return `@font-face{font-family:'${family}';font-weight:200 900;font-display:swap;src:url(${data})}`;
  });
  return (await Promise.all(rules)).join('');
}

function toDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

type Attributes = Record<string, string | number>;

function element(tag: string, attributes: Attributes, ...children: (Node | string)[]): Element {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  made.append(...children);
  return withAttributes(made, attributes);
}

function withAttributes(target: Element, attributes: Attributes): Element {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, String(value));
  return target;
}
