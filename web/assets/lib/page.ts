/** The page as the server sent it, and ways to leave it. */

/** The element that the page is known to have. */
export function find<E extends Element = HTMLElement>(selector: string, root: ParentNode = document): E {
  const element = root.querySelector<E>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

/** The value that the page's template embedded with <script type="application/json" id="…">. */
export function pageData<T>(id: string): T {
  return JSON.parse(find(`script#${id}`).textContent ?? "");
}

const longestLeaving = 10_000;

/**
 * Goes to an address, or reloads without one. It resolves only if the visitor comes back or has stayed,
 * so a button that awaits it remains busy while the next page loads.
 */
export function navigate(address?: string): Promise<void> {
  if (address === undefined) location.reload();
  else location.assign(address);
  return new Promise((resolve) => {
    addEventListener("pageshow", () => resolve(), { once: true });
    setTimeout(resolve, longestLeaving);
  });
}

/** Whether fingers do the pointing, so that there is no right button and no Shift. */
export const isTouch = matchMedia("(pointer: coarse)").matches;
