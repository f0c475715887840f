// The editor is drawn afresh from its state after every event, and the page is then patched to
// match. Elements outlive a redraw, so focus, scrolling and a drag in progress are undisturbed.

type Handlers = { [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => unknown };

export interface Props extends Handlers {
  /** Elements with different keys are never patched into one another. */
  key?: string;
  /** Markup that the server has already made safe. */
  html?: string;
  /** Set through the style object, since the page's policy forbids style attributes. */
  css?: Record<string, string>;
  [attribute: string]: unknown;
}

interface Tag {
  readonly name: string;
  readonly props: Props;
  readonly children: () => View;
  readonly unchangedWhile?: string;
}

export type View = Tag | string | number | false | null | undefined | readonly View[];

/** Describes an element; the selector may carry classes, as in "button.primary". */
export function h(selector: string, props: Props = {}, ...children: View[]): View {
  const [name = "div", ...classes] = selector.split(".");
  const classList = [...classes, props.class].filter(Boolean).join(" ");
  return { name, props: { ...props, class: classList || undefined }, children: () => children };
}

/** An SVG group that is built again only when its fingerprint changes. */
export function cachedGroup(fingerprint: string, children: () => View): View {
  return { name: "g", props: {}, children, unchangedWhile: fingerprint };
}

const svgNamespace = "http://www.w3.org/2000/svg";
const drawn = new WeakMap<Node, Tag>();

const roots = new Map<Element, () => View>();
let queued = false;

/** Keeps root showing view, until the returned function is called. */
export function mount(root: Element, view: () => View): () => void {
  roots.set(root, view);
  patchChildren(root, view());
  return () => roots.delete(root);
}

export function redraw(): void {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    for (const [root, view] of roots) patchChildren(root, view());
  });
}

/** Runs once the page shows the present state. */
export function afterRedraw(action: () => void): void {
  redraw();
  queueMicrotask(action);
}

const isViews = (view: View): view is readonly View[] => Array.isArray(view);

// What is left out stays as an empty text, so that its siblings keep their places.
function flatten(view: View): (Tag | string)[] {
  if (isViews(view)) return view.flatMap(flatten);
  if (view === false || view === null || view === undefined) return [""];
  return [typeof view === "number" ? String(view) : view];
}

function patchChildren(parent: Element, view: View): void {
  const wanted = flatten(view);
  const nodes = [...parent.childNodes];
  for (const extra of nodes.slice(wanted.length)) extra.remove();
  wanted.forEach((child, i) => {
    const old = nodes[i];
    const node = old && fits(old, child) ? old : create(parent, child);
    if (!old) parent.append(node);
    else if (old !== node) old.replaceWith(node);
    if (typeof child !== "string") patchElement(node as HTMLElement, child);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
}

function fits(node: Node, child: Tag | string): boolean {
  if (typeof child === "string") return node instanceof Text;
  const old = drawn.get(node);
  return old?.name === child.name && old.props.key === child.props.key && "html" in old.props === "html" in child.props;
}

function create(parent: Element, child: Tag | string): ChildNode {
  if (typeof child === "string") return new Text(child);
  const isSVG = child.name === "svg" || parent.namespaceURI === svgNamespace;
  return isSVG ? document.createElementNS(svgNamespace, child.name) : document.createElement(child.name);
}

function patchElement(element: HTMLElement, tag: Tag): void {
  const old = drawn.get(element);
  if (tag.unchangedWhile !== undefined && tag.unchangedWhile === old?.unchangedWhile) return;
  drawn.set(element, tag);
  const before = old?.props ?? {};
  for (const name of Object.keys({ ...before, ...tag.props })) {
    if (before[name] !== tag.props[name]) patchProp(element, name, tag.props);
  }
  if (!("html" in tag.props)) patchChildren(element, tag.children());
  for (const name of ["value", "checked"]) {
    // A field keeps what is being typed into it unless the state has moved on.
    const typing = element === document.activeElement && before[name] === tag.props[name];
    const stale = name in tag.props && Reflect.get(element, name) !== tag.props[name];
    if (stale && !typing) Reflect.set(element, name, tag.props[name]);
  }
}

function patchProp(element: HTMLElement, name: string, props: Props): void {
  const value = props[name];
  if (name === "key" || name === "value" || name === "checked") return;
  if (name.startsWith("on")) element.addEventListener(name.slice(2), dispatch, { passive: false });
  else if (name === "html") element.innerHTML = props.html ?? "";
  else if (name === "css") patchStyle(element, props.css ?? {});
  else if (value === undefined || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
}

function patchStyle(element: HTMLElement, css: Record<string, string>): void {
  for (const name of [...element.style]) element.style.removeProperty(name);
  for (const [name, value] of Object.entries(css)) element.style.setProperty(name, value);
}

function dispatch(this: Element, event: Event): void {
  const handler = drawn.get(this)?.props[`on${event.type}`];
  if (typeof handler !== "function") return;
  const result = handler(event);
  if (result instanceof Promise) result.finally(redraw);
  redraw();
}
