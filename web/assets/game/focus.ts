/** Redraws part of the page without throwing a keyboard user back to its top. */
export function keepingFocus(root: HTMLElement, redraw: () => void, fallback = ".primary, button"): void {
  const before = document.activeElement;
  const hadFocus = root.contains(before);
  const key = before?.id || before?.getAttribute("data-key");
  redraw();
  if (!hadFocus) return;
  const same = [...root.querySelectorAll<HTMLElement>("[id], [data-key]")].find((e) => (e.id || e.dataset.key) === key);
  (same ?? root.querySelector<HTMLElement>(fallback))?.focus({ preventScroll: true });
}
