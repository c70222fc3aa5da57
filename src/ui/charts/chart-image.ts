import bengaliFont from '@fontsource-variable/noto-sans-bengali/files/noto-sans-bengali-bengali-wght-normal.woff2';
import extendedFont from '@fontsource-variable/source-sans-3/files/source-sans-3-latin-ext-wght-normal.woff2';
import latinFont from '@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2';
import { freezeStyles } from './freeze-styles.ts';
import { textWidth } from './text-width.ts';

export interface LegendEntry {
  label: string;
  colour: string;
}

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
const MARGIN = 16;
const LEGEND_SIZE = 13;
const LEGEND_LINE = 20;
/** Three device pixels to a CSS pixel is close to 300 dots an inch. */
const PRINT_SCALE = 3;
/** Safari draws nothing on a larger canvas. */
const MOST_PIXELS = 16_000_000;

/** The drawings in `chart` as one file that needs nothing else: light colours on white, fonts embedded. */
export async function toSvg(chart: HTMLElement, { title, caption, legend }: Labels): Promise<string> {
  const { drawings, width, height } = copyDrawings(chart);
  const key = drawLegend(legend, width, height);
  const size = { width: width + 2 * MARGIN, height: key.bottom + 2 * MARGIN };
  const svg = element(
    'svg',
    {
      ...size,
      viewBox: `${-MARGIN} ${-MARGIN} ${size.width} ${size.height}`,
      'font-family': `${FONTS.map(({ family }) => `'${family}'`).join(', ')}, sans-serif`,
    },
    element('title', {}, title),
    element('desc', {}, caption),
    element('rect', { x: -MARGIN, y: -MARGIN, ...size, fill: 'white' }),
    ...drawings,
    ...key.marks,
  );
  freezeStyles(svg, chart);
  svg.prepend(element('style', {}, await fontRules(svg.textContent)));
  // A name may hold control characters, which XML cannot.
  return new XMLSerializer().serializeToString(svg).replace(/\p{Cc}/gu, ' ');
}

export async function toPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = await toDataUrl(new Blob([svg], { type: 'image/svg+xml' }));
  await image.decode();
  const scale = Math.min(PRINT_SCALE, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  const context = canvas.getContext('2d')!;
  // Chromium takes up an image's fonts in a task after its first drawing, which therefore lacks some labels.
  context.drawImage(image, 0, 0, 1, 1);
  await new Promise((resolve) => setTimeout(resolve));
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

function copyDrawings(chart: HTMLElement): { drawings: Element[]; width: number; height: number } {
  const originals = [...chart.querySelectorAll(':is(svg, canvas):not(svg *, button *)')];
  const boxes = originals.map((original) => original.getBoundingClientRect());
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  const drawings = originals.map((original, i) => {
    const { x, y, width, height } = boxes[i];
    const copy =
      original instanceof HTMLCanvasElement
        ? element('image', { href: original.toDataURL(), preserveAspectRatio: 'none' })
        : (original.cloneNode(true) as Element);
    return withAttributes(copy, { x: x - left, y: y - top, width, height, overflow: 'visible' });
  });
  return {
    drawings,
    width: Math.ceil(Math.max(...boxes.map((box) => box.right)) - left),
    height: Math.ceil(Math.max(...boxes.map((box) => box.bottom)) - top),
  };
}

function drawLegend(
  legend: Labels['legend'],
  width: number,
  top: number,
): { marks: Element[]; bottom: number } {
  let x = width;
  let y = top;
  const marks = legend.flatMap(({ label, colour }) => {
    const room = textWidth(label, LEGEND_SIZE) + 32;
    if (x + room > width) [x, y] = [0, y + LEGEND_LINE];
    const start = x;
    x += room;
    return [
      element('circle', { cx: start + 5, cy: y - 4, r: 5, fill: colour }),
      element('text', { x: start + 14, y, 'font-size': LEGEND_SIZE, fill: 'var(--ink)' }, label),
    ];
  });
  return { marks, bottom: y };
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
