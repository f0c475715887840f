import { find, svg } from "../lib/dom";
import { patch } from "./patch";
import type { Geometry, Point, Position } from "./types";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const glide = 260;
const cellsWhenZoomed = 10;

function placesOf(root: Element): Map<SVGElement, string> {
  const movers = [...root.querySelectorAll<SVGElement>("[data-move]")];
  return new Map(movers.map((mover) => [mover, `${mover.dataset.move} ${mover.getAttribute("transform")}`]));
}

function asStyle(mover: SVGElement): string {
  return (mover.getAttribute("transform") ?? "").replace(/(-?[\d.]+)[ ,]+(-?[\d.]+)/, "$1px, $2px");
}

/** Swaps a drawing for the next, and lets whatever has moved glide from where it was. */
function redraw(holder: Element, drawing: string): void {
  const before = placesOf(holder);
  patch(holder, drawing);
  if (calm.matches) return;
  const after = placesOf(holder);
  const [were, are] = [new Set(before.values()), new Set(after.values())];
  const left = [...before].filter(([, place]) => !are.has(place)).map(([mover]) => mover);
  for (const [mover, place] of after) {
    const index = were.has(place) ? -1 : left.findIndex((old) => old.dataset.move === mover.dataset.move);
    const [old] = index < 0 ? [] : left.splice(index, 1);
    if (old) mover.animate({ transform: [asStyle(old), asStyle(mover)] }, { duration: glide, easing: "ease-out" });
  }
}

/** The drawn board, with layers over it for marks, ghosts and things to click. */
export class Board {
  zoomed = false;
  private geometry: Geometry = { width: 0, height: 0, cell: 0, centres: {} };
  private readonly layers = new Map<string, SVGGElement>();
  private focus?: Point;

  show(position: Position): void {
    this.geometry = position.geometry;
    this.focus = this.centre(position.state.snake?.[0] ?? position.cells?.at(-1) ?? "");
    redraw(find("#board"), position.board);
    const drawing = find("#board > svg");
    // An image's children are hidden from screen readers, and this one has buttons.
    drawing.setAttribute("role", "group");
    drawing.append(...[...this.layers.values()].filter((layer) => !layer.isConnected));
    if (position.track) redraw(find("#track"), position.track);
    this.frame();
  }

  /** Shows the whole board, or the part around the snake's head. */
  frame(): void {
    const { width, height, cell } = this.geometry;
    const scale = this.zoomed && this.focus ? Math.min(1, (cellsWhenZoomed * cell) / Math.max(width, height)) : 1;
    const corner = (middle: number, whole: number) =>
      Math.max(0, Math.min(whole * (1 - scale), middle - (whole * scale) / 2));
    const box = [corner(this.focus?.x ?? 0, width), corner(this.focus?.y ?? 0, height), width * scale, height * scale];
    find("#board > svg").setAttribute("viewBox", box.join(" "));
  }

  /** A group over the board that outlives redrawing. Later layers lie on top. */
  layer(name: string): SVGGElement {
    let layer = this.layers.get(name);
    if (!layer) {
      layer = svg("g", { class: `layer ${name}` });
      this.layers.set(name, layer);
      document.querySelector("#board > svg")?.append(layer);
    }
    return layer;
  }

  centre(cell: string): Point | undefined {
    return this.geometry.centres[cell];
  }

  /** A circle on a cell, with a radius in cells. */
  ring(cell: string, look: string, radius = 0.46): SVGElement | undefined {
    const at = this.centre(cell);
    return at && svg("circle", { class: look, cx: at.x, cy: at.y, r: this.geometry.cell * radius });
  }

  /** A line through cells that ends in a dot: how a piece would lie, or the way an animal would go. */
  trail(cells: string[], look: string): SVGGElement {
    const points = cells.flatMap((cell) => this.centre(cell) ?? []).map(({ x, y }) => `${x},${y}`);
    const line = svg("polyline", { points: points.join(" "), "stroke-width": this.geometry.cell * 0.36 });
    return svg("g", { class: `trail ${look}` }, line, this.ring(cells.at(-1) ?? "", "", 0.3));
  }

  /** A cell as a button. */
  target(cell: string, label: string, look: string, choose: () => void, hover?: (on: boolean) => void): SVGGElement {
    const onkeydown = (event: KeyboardEvent) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose();
    };
    const [on, off] = [() => hover?.(true), () => hover?.(false)];
    const target = svg(
      "g",
      { class: `target ${look}`, role: "button", tabindex: 0, "aria-label": label, "data-cell": cell },
      svg("title", null, label),
      this.ring(cell, "reach", 0.56),
      this.ring(cell, "sign", look === "way" ? 0.2 : 0.47),
    );
    const listeners = { click: choose, keydown: onkeydown, pointerenter: on, pointerleave: off, focus: on, blur: off };
    for (const [type, listener] of Object.entries(listeners)) target.addEventListener(type, listener as EventListener);
    return target;
  }
}
