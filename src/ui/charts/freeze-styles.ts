const COLOURS = ['fill', 'stroke', 'stop-color'];
const PROPERTIES = [
  ...COLOURS,
  ...'fill-opacity stroke-opacity stroke-width stroke-dasharray stroke-linejoin stroke-linecap'.split(' '),
  ...'font-size font-weight font-style text-anchor dominant-baseline paint-order'.split(' '),
  ...'opacity visibility image-rendering'.split(' '),
];
const NOT_INHERITED = ['opacity', 'stop-color'];

/**
 * Writes what the page's style sheets would give a copy of a drawing, in the light theme, into its attributes.
 * Editors and converters know no CSS variables and few colour spaces, so colours become plain sRGB.
 */
export function freezeStyles(svg: Element, home: HTMLElement): void {
  const stage = document.createElement('div');
  Object.assign(stage.style, { colorScheme: 'light', color: 'var(--ink)', display: 'none' });
  stage.append(svg);
  home.append(stage);
  const styles = new Map<Element | null, string[]>();
  for (const part of [svg, ...svg.querySelectorAll('*')]) {
    const style = getComputedStyle(part);
    styles.set(
      part,
      PROPERTIES.map((name) => style.getPropertyValue(name).replace(/^currentcolor$/i, style.color)),
    );
  }
  stage.remove();

  const toSrgb = srgbConverter();
  for (const [part, values] of styles) {
    const parents = styles.get(part!.parentElement);
    for (const name of ['style', 'class', 'tabindex', 'data-tip', ...PROPERTIES]) part!.removeAttribute(name);
    PROPERTIES.forEach((name, i) => {
      const implied = NOT_INHERITED.includes(name) ? ['1', 'rgb(0, 0, 0)'] : [parents?.[i]];
      if (implied.includes(values[i])) return;
      part!.setAttribute(name, COLOURS.includes(name) ? toSrgb(values[i]) : values[i]);
    });
  }
}

function srgbConverter(): (colour: string) => string {
  const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  return (colour) => {
    if (colour === 'rgba(0, 0, 0, 0)') return 'none';
    if (/^(rgb|url|none)/.test(colour)) return colour;
    pixel.clearRect(0, 0, 1, 1);
    pixel.fillStyle = colour;
    pixel.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = pixel.getImageData(0, 0, 1, 1).data;
    const channels = `${red}, ${green}, ${blue}`;
    return alpha === 255 ? `rgb(${channels})` : `rgba(${channels}, ${(alpha / 255).toFixed(2)})`;
  };
}
