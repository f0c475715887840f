// The one way to build and update a page. A view is a function from state to a description of
// elements; after every event the views run again, and the page is patched to match.

import { Memo, type Props, patch, Tag, type View } from "./patch";

export type { Props, View };

/** Describes an element; the selector may carry classes, as in "button.primary". A string child is always text. */
export function h(selector: string, props: Props = {}, ...children: View[]): View {
  const [name = "div", ...classes] = selector.split(".");
  const classList = [...classes, props.class].filter(Boolean).join(" ");
  return new Tag(name, { ...props, class: classList || undefined }, children);
}

/** A costly part of a view. It is built again only when one of the inputs, which are all that it reads, is another. */
export function cached(inputs: readonly unknown[], view: () => View): View {
  return new Memo(inputs, view, (built) => built as View);
}

/** One of the pictures in shell/icons.svg. It is decoration: name the button that holds it. */
export function icon(name: string): View {
  return h("svg.icon", { "aria-hidden": true }, h("use", { href: `#icon-${name}` }));
}

/** The props of a field that shows and changes one text of the state. */
export function bound<Name extends string>(state: Record<Name, string>, name: Name): Props {
  const oninput = ({ target }: Event) => {
    state[name] = (target as HTMLInputElement).value;
  };
  return { value: state[name], oninput };
}

const roots = new Map<Element, () => View>();
let queued = false;

/** Keeps root showing view in place of what it held, until the returned function is called. */
export function mount(root: Element, view: () => View): () => void {
  roots.set(root, view);
  root.replaceChildren();
  patch(root, view(), redraw);
  return () => roots.delete(root);
}

/** Asks for every view to run again. Handlers need not: it follows each of them, and the promise that it returns. */
export function redraw(): void {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    for (const [root, view] of roots) patch(root, view(), redraw);
  });
}

/** Runs once the page shows the present state. */
export function afterRedraw(action: () => void): void {
  redraw();
  queueMicrotask(action);
}
