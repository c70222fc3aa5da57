let ruler: OffscreenCanvasRenderingContext2D | undefined;

/** The width in pixels of a label set in the charts' font. */
export function textWidth(text: string, size = 13): number {
  ruler ??= new OffscreenCanvas(1, 1).getContext('2d')!;
  ruler.font = `${size}px 'Source Sans', 'Noto Sans Bengali', system-ui, sans-serif`;
  return ruler.measureText(text).width;
}
