import { drawing } from "../lib/drawing";
import { h, redraw, type View } from "../lib/view";
import { Motion } from "./motion";
import { counted } from "./route";
import type { Geometry, Point, Position } from "./types";

const nothing: Geometry = { width: 0, height: 0, cell: 0, centres: {} };

export interface Target {
  cell: string;
  label: string;
  look: "way" | "spot";
  choose: () => unknown;
  hover?: (on: boolean) => void;
}

/** The drawn board, with layers over it for marks, ghosts and things to click. */
export class Board {
  /** The radius, in cells, within which a tap counts for a target. */
  reach = 0.5;
  private readonly layers = new Map<string, () => View>();
  private readonly motions = { board: new Motion(), track: new Motion() };

  constructor(private readonly shown: { position?: Position }) {}

  get geometry(): Geometry {
    return this.shown.position?.geometry ?? nothing;
  }

  /** The milliseconds until everything has arrived. */
  get moving(): number {
    return Math.max(0, Math.max(this.motions.board.stillAt, this.motions.track.stillAt) - performance.now());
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
    const { board, cells = [] } = this.shown.position ?? {};
    if (!board) return undefined;
    const layers = [...this.layers].map(([name, view]) => h("g.layer", { key: name, class: name }, view()));
    const drawn = (root: Element) => this.motions.board.follow(root, board, this.geometry, cells);
    // An image's children are hidden from screen readers, and this one has buttons.
    return drawing(board, { role: "group", drawn }, layers);
  }

  trackView(): View {
    const { track, track_geometry = nothing } = this.shown.position ?? {};
    return track && drawing(track, { drawn: (root) => this.motions.track.follow(root, track, track_geometry) });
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
    const points = counted(cells)
      .flatMap((cell) => this.centre(cell) ?? [])
      .map(({ x, y }) => `${x},${y}`);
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
      this.ring(cell, "reach", this.reach),
      this.ring(cell, "sign", look === "way" ? 0.26 : 0.47),
    );
  }
}
