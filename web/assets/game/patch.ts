import { find } from "../lib/dom";

/** What each drawn part was made from. What the page has added is not in here. */
const keys = new WeakMap<Element, string>();

function isLargeGroup(part: Element): boolean {
  return part.tagName === "g" && part.childElementCount > 8 && !part.hasAttribute("data-move");
}

function keyOf(part: Element): string {
  return (isLargeGroup(part) ? (part.cloneNode(false) as Element) : part).outerHTML;
}

function patchChildren(shown: Element, next: Element): void {
  const parts = [...next.children].map((part) => [part, keyOf(part)] as const);
  const wanted = new Set(parts.map(([, key]) => key));
  for (const old of [...shown.children]) {
    if (keys.has(old) && !wanted.has(keys.get(old) ?? "")) old.remove();
  }
  let place = shown.firstElementChild;
  for (const [part, key] of parts) {
    let twin = place;
    if (twin && keys.get(twin) === key) place = twin.nextElementSibling;
    else twin = shown.insertBefore(document.importNode(part, !isLargeGroup(part)), place);
    keys.set(twin, key);
    if (isLargeGroup(part)) patchChildren(twin, part);
  }
  while (place && keys.has(place)) {
    const stale = place;
    place = place.nextElementSibling;
    stale.remove();
  }
}

/**
 * Makes a drawing in the page look like the next one, and leaves alone every part that is the same.
 * Laying out all the trees and tokens anew would take most of a step's time.
 */
export function patch(holder: Element, markup: string): void {
  const next = find<SVGSVGElement>("svg", new DOMParser().parseFromString(markup, "image/svg+xml"));
  const shown = holder.querySelector("svg") ?? holder.appendChild(document.importNode(next, false));
  for (const { name, value } of next.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  patchChildren(shown, next);
}
