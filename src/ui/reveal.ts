/** A `ref` for what answers a click, and may appear far from it. The page stays still while something is being typed. */
export function reveal(element: Element | null): void {
  const isTyping = document.activeElement?.matches(
    'textarea, input:not([type=file], [type=checkbox], [type=radio])',
  );
  if (!isTyping) element?.scrollIntoView({ block: 'nearest' });
}
