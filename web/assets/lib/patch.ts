// Makes elements match a view. They outlive a redraw, so focus, scrolling and a drag in progress
// are undisturbed. Pages use view.ts, not this.

type Handlers = { [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => unknown };

export interface Props extends Handlers {
  /** Among its siblings an element stays with its key, and is never patched into one with another. */
  key?: string | number;
  /** Markup that the server has already made safe, in place of children. */
  html?: string;
  /** Set through the style object, since the page's policy forbids style attributes. */
  css?: Record<string, string>;
  /** Runs after each redraw of this element, once it is in the page: to scroll, focus or animate. */
  drawn?: (element: HTMLElement) => void;
  [attribute: string]: unknown;
}

export class Tag {
  constructor(
    readonly name: string,
    readonly props: Props,
    readonly children: View,
    /** An element to copy whole. The key must then stand for all that is in it. */
    readonly original?: Element,
  ) {}
}

/** A view of a value that is computed again only when its inputs change. */
export class Memo {
  constructor(
    readonly inputs: readonly unknown[],
    readonly compute: () => unknown,
    readonly show: (value: unknown) => View,
  ) {}
}

export type View = Tag | Memo | Node | string | number | false | null | undefined | readonly View[];

type Child = Tag | Node | string;
type Remembered = { inputs: readonly unknown[]; value: unknown };

/** What an element holds, by place. A place is a path through the view's arrays, ending in the key if there is one. */
interface Contents {
  nodes: Map<string, ChildNode>;
  memos: Map<string, Remembered>;
}

const svgNamespace = "http://www.w3.org/2000/svg";
const tags = new WeakMap<Node, Tag>();
const contents = new WeakMap<Element, Contents>();
const notAttributes = new Set(["key", "value", "checked", "drawn"]);

let afterEvent = () => {};
const afterPatch: (() => void)[] = [];

/** Makes root hold view. handled is called after each of the view's handlers. */
export function patch(root: Element, view: View, handled: () => void): void {
  afterEvent = handled;
  const focused = document.activeElement as HTMLElement | null;
  patchChildren(root, view);
  // Moving an element among its siblings takes its focus.
  if (focused !== document.activeElement && root.contains(focused)) focused?.focus({ preventScroll: true });
  for (const action of afterPatch.splice(0)) action();
}

const isViews = (view: View): view is readonly View[] => Array.isArray(view);

const same = (a: readonly unknown[], b: readonly unknown[]) =>
  a.length === b.length && a.every((input, i) => Object.is(input, b[i]));

function flatten(view: View, before: Contents["memos"] | undefined) {
  const children = new Map<string, Child>();
  const memos: Contents["memos"] = new Map();
  const visit = (part: View, path: string, index: number, depth = 0): void => {
    if (part === false || part === null || part === undefined || part === "") return;
    if (isViews(part)) {
      for (const [i, inner] of part.entries()) visit(inner, `${path}${index}/`, i);
    } else if (part instanceof Memo) {
      const place = `${path}${index}:${depth}`;
      const known = before?.get(place);
      const value = known && same(known.inputs, part.inputs) ? known.value : part.compute();
      memos.set(place, { inputs: part.inputs, value });
      visit(part.show(value), path, index, depth + 1);
    } else {
      const keyed = part instanceof Tag && part.props.key !== undefined;
      let place = keyed ? `${path}=${part.props.key}` : `${path}${index}`;
      if (children.has(place)) place = `${path}${index}${place}`;
      children.set(place, typeof part === "number" ? String(part) : part);
    }
  };
  visit(view, "", 0);
  return { children, memos };
}

function patchChildren(parent: Element, view: View): void {
  const before = contents.get(parent);
  const { children, memos } = flatten(view, before?.memos);
  const nodes: Contents["nodes"] = new Map();
  for (const [place, child] of children) {
    const old = before?.nodes.get(place);
    nodes.set(place, old && fits(old, child) ? old : create(parent, child));
  }
  contents.set(parent, { nodes, memos });
  for (const [place, old] of before?.nodes ?? []) {
    if (nodes.get(place) !== old) old.remove();
  }
  let next = parent.firstChild;
  for (const [place, node] of nodes) {
    const child = children.get(place);
    if (child instanceof Tag) patchElement(node as HTMLElement, child);
    else if (typeof child === "string" && node.nodeValue !== child) node.nodeValue = child;
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function fits(node: Node, child: Child): boolean {
  if (typeof child === "string") return node instanceof Text;
  if (child instanceof Node) return node === child;
  const old = tags.get(node);
  return old?.name === child.name && "html" in old.props === "html" in child.props;
}

function create(parent: Element, child: Child): ChildNode {
  if (typeof child === "string") return new Text(child);
  if (child instanceof Node) return child as ChildNode;
  if (child.original) return document.importNode(child.original, true);
  const isSVG = child.name === "svg" || parent.namespaceURI === svgNamespace;
  return isSVG ? document.createElementNS(svgNamespace, child.name) : document.createElement(child.name);
}

function patchElement(element: HTMLElement, tag: Tag): void {
  const old = tags.get(element);
  tags.set(element, tag);
  if (old === tag || tag.original) return;
  const [before, { props }] = [old?.props ?? {}, tag];
  for (const name of Object.keys({ ...before, ...props })) {
    if (before[name] !== props[name] && !notAttributes.has(name)) patchProp(element, name, props);
  }
  if (!("html" in props)) patchChildren(element, tag.children);
  for (const name of ["value", "checked"]) {
    if (props[name] === undefined) continue;
    // A field keeps what is being typed into it unless the state has moved on.
    const typing = element === document.activeElement && before[name] === props[name];
    const stale = !old || String(Reflect.get(element, name)) !== String(props[name]);
    if (stale && !typing) Reflect.set(element, name, props[name]);
  }
  if (props.drawn) afterPatch.push(() => props.drawn?.(element));
}

function patchProp(element: HTMLElement, name: string, props: Props): void {
  const value = props[name];
  const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
  if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch, { passive: false });
  else if (name === "html") element.innerHTML = props.html ?? "";
  else if (name === "css") patchStyle(element, props.css ?? {});
  else if (value === undefined || value === null) element.removeAttribute(name);
  else if (isFlag) element.toggleAttribute(name, value);
  else element.setAttribute(name, String(value));
}

function patchStyle(element: HTMLElement, css: Record<string, string>): void {
  for (const name of [...element.style]) element.style.removeProperty(name);
  for (const [name, value] of Object.entries(css)) element.style.setProperty(name, value);
}

function dispatch(this: Element, event: Event): void {
  const handler = tags.get(this)?.props[`on${event.type}`];
  if (typeof handler !== "function") return;
  const result = handler(event);
  if (result instanceof Promise) result.finally(afterEvent);
  afterEvent();
}
