/** Builds elements. A string child always becomes text, never markup. Pages are moving to view.ts. */

import { find } from "./page";

export { find, pageData } from "./page";

export type Child = Node | string | number | false | null | undefined | readonly Child[];

type Listeners = { [E in keyof HTMLElementEventMap as `on${E}`]?: (event: HTMLElementEventMap[E]) => unknown };

/** Attributes by their HTML names, and listeners as onclick, oninput and so on. */
export type Attributes = Listeners & Record<string, string | number | boolean | null | undefined | CallableFunction>;

const svgNamespace = "http://www.w3.org/2000/svg";

function nodes(child: Child): (Node | string)[] {
  if (child === false || child === null || child === undefined) return [];
  if (child instanceof Node) return [child];
  return typeof child === "object" ? child.flatMap(nodes) : [String(child)];
}

function build<E extends Element>(element: E, attributes: Attributes | null, children: Child[]): E {
  element.append(...nodes(children));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === null || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, String(value));
  }
  // These two have no value attribute.
  if ((element instanceof HTMLSelectElement || element instanceof HTMLTextAreaElement) && attributes?.value != null) {
    element.removeAttribute("value");
    element.value = String(attributes.value);
  }
  return element;
}

export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes | null = null,
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  return build(document.createElement(tag), attributes, children);
}

export function svg<K extends keyof SVGElementTagNameMap>(
  tag: K,
  attributes: Attributes | null = null,
  ...children: Child[]
): SVGElementTagNameMap[K] {
  return build(document.createElementNS(svgNamespace, tag), attributes, children);
}

/** Replaces all that an element holds. */
export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...nodes(children));
}

/** One of the pictures in shell/icons.svg. It is decoration: name the button that holds it. */
export function icon(name: string): SVGSVGElement {
  return svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: `/assets/shell/icons.svg#${name}` }));
}

/** Turns a drawing made by the server into an element. */
export function parseSvg(text: string): SVGSVGElement {
  const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
  return document.importNode(find<SVGSVGElement>("svg", parsed), true);
}
