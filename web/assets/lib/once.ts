/**
 * Makes the handler of a button or form ignore the second half of a double click, and every press while its
 * promise is under way. The element is aria-busy meanwhile: disabling it would take its focus.
 */
export function once<E extends Event>(handler: (event: E) => unknown): (event: E) => Promise<void> {
  return (event) => {
    if (event.type === "submit") event.preventDefault();
    return whileBusy(event.currentTarget as Element, event, () => handler(event));
  };
}

/** The same, for a listener that serves many elements. */
export async function whileBusy(element: Element, event: Event, work: () => unknown): Promise<void> {
  if (element.hasAttribute("aria-busy") || isRepeatedClick(event)) return;
  element.setAttribute("aria-busy", "true");
  try {
    await work();
  } finally {
    element.removeAttribute("aria-busy");
  }
}

export function isRepeatedClick(event: Event): boolean {
  return event.type === "click" && (event as MouseEvent).detail > 1;
}
