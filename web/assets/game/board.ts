import { drawing } from "../lib/drawing";
import { h, redraw, type View } from "../lib/view";
import type { Session } from "./session";
import type { Geometry, Point } from "./types";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const glideTime = 260;
const cellsWhenZoomed = 10;

function placesOf(root: Element): Map<SVGElement, string> {
  const movers = [...root.querySelectorAll<SVGElement>("[data-move]")];
  return new Map(movers.map((mover) => [mover, `${mover.dataset.move} ${mover.getAttribute("transform")}`]));
}

function asStyle(mover: SVGElement): string {
  return (mover.getAttribute("transform") ?? "").replace(/(-?[\d.]+)[ ,]+(-?[\d.]+)/, "$1px, $2px");
}

/** Lets whatever has moved since a drawing was last shown glide from where it was. */
class Glider {
  private markup?: string;
  private places = new Map<SVGElement, string>();

  follow(root: Element, markup: string): void {
    if (markup === this.markup) return;
    const [before, after] = [this.places, placesOf(root)];
    [this.markup, this.places] = [markup, after];
    if (calm.matches) return;
    const [were, are] = [new Set(before.values()), new Set(after.values())];
    const left = [...before].filter(([, place]) => !are.has(place)).map(([mover]) => mover);
    for (const [mover, place] of after) {
      const index = were.has(place) ? -1 : left.findIndex((old) => old.dataset.move === mover.dataset.move);
      const [old] = index < 0 ? [] : left.splice(index, 1);
      if (old)
        mover.animate({ transform: [asStyle(old), asStyle(mover)] }, { duration: glideTime, easing: "ease-out" });
    }
  }
}

export interface Target {
  cell: string;
  label: string;
  look: "way" | "spot";
  choose: () => unknown;
  hover?: (on: boolean) => void;
}

/** The drawn board, with layers over it for marks, ghosts and things to click. */
export class Board {
  zoomed = false;
  private readonly layers = new Map<string, () => View>();
  private readonly gliders = { board: new Glider(), track: new Glider() };

  constructor(private readonly session: Session) {}

  private get geometry(): Geometry {
    return this.session.position?.geometry ?? { width: 0, height: 0, cell: 0, centres: {} };
  }

  /** Adds a layer, above those added before. */
  layer(name: string, view: () => View): void {
    this.layers.set(name, view);
  }

  /** Makes a layer show something until it is drawn again. */
  draw(name: string, view: View): void {
    this.layer(name, () => view);
    redraw();
  }

  view(): View {
    const markup = this.session.position?.board;
    if (!markup) return undefined;
    const layers = [...this.layers].map(([name, view]) => h("g.layer", { key: name, class: name }, view()));
    const drawn = (root: Element) => this.gliders.board.follow(root, markup);
    // An image's children are hidden from screen readers, and this one has buttons.
    return drawing(markup, { role: "group", viewBox: this.frame().join(" "), drawn }, layers);
  }

  trackView(): View {
    const markup = this.session.position?.track;
    return markup && drawing(markup, { drawn: (root) => this.gliders.track.follow(root, markup) });
  }

  /** The whole board, or the part around the snake's head. */
  private frame(): number[] {
    const { width, height, cell } = this.geometry;
    const focus = this.zoomed ? this.centre(this.session.position?.head ?? "") : undefined;
    if (!focus) return [0, 0, width, height];
    const scale = Math.min(1, (cellsWhenZoomed * cell) / Math.max(width, height));
    const corner = (middle: number, whole: number) =>
      Math.max(0, Math.min(whole * (1 - scale), middle - (whole * scale) / 2));
    return [corner(focus.x, width), corner(focus.y, height), width * scale, height * scale];
  }

  centre(cell: string): Point | undefined {
    return this.geometry.centres?.[cell];
  }

  /** A circle on a cell, with a radius in cells. */
  ring(cell: string, look: string, radius = 0.46): View {
    const at = this.centre(cell);
    return at && h("circle", { class: look, cx: at.x, cy: at.y, r: this.geometry.cell * radius });
  }

  /** A line through cells that ends in a dot: how a piece would lie, or the way an animal would go. */
  trail(cells: string[], look: string): View {
    const points = cells.flatMap((cell) => this.centre(cell) ?? []).map(({ x, y }) => `${x},${y}`);
    const line = h("polyline", { points: points.join(" "), "stroke-width": this.geometry.cell * 0.36 });
    return h("g.trail", { class: look }, line, this.ring(cells.at(-1) ?? "", "", 0.3));
  }

  /** A cell as a button. */
  target({ cell, label, look, choose, hover }: Target): View {
    const onkeydown = (event: KeyboardEvent) => {
      if (event.key !== "Enter" && event.key !== " ") return undefined;
      event.preventDefault();
      return choose();
    };
    const [on, off] = [() => hover?.(true), () => hover?.(false)];
    const listeners = { onclick: choose, onkeydown, onpointerenter: on, onpointerleave: off, onfocus: on, onblur: off };
    return h(
      "g.target",
      { key: cell, class: look, role: "button", tabindex: 0, "aria-label": label, "data-cell": cell, ...listeners },
      h("title", {}, label),
      this.ring(cell, "reach", 0.56),
      this.ring(cell, "sign", look === "way" ? 0.2 : 0.47),
    );
  }
}
