// The window through which a board is seen: how far it is zoomed, and which part shows.

import { afterRedraw } from "../../lib/view";
import { clamp, type Cell as Point } from "../model/cells";

const maxZoom = 12;

const middleOf = (points: readonly Point[]): Point => ({
  x: points.reduce((total, { x }) => total + x, 0) / points.length,
  y: points.reduce((total, { y }) => total + y, 0) / points.length,
});

const spreadOf = ([a, b]: readonly Point[]): number => (a && b ? Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1) : 1);

/** Follows the pointers that hold the board, given in the window's coordinates. */
export type Grip = (pointers: readonly Point[]) => void;

export class Viewport {
  zoom = 1;

  /** Takes hold of the board: one pointer pans it, and two also zoom it. */
  grip(pane: Element, pointers: readonly Point[]): Grip {
    const held = this.boardPoint(pane, middleOf(pointers));
    const zoomPerPixel = this.zoom / spreadOf(pointers);
    return (now) => this.show(pane, held, middleOf(now), zoomPerPixel * spreadOf(now));
  }

  /** Zooms, keeping still a point of the window, or else the middle. */
  zoomBy(factor: number, pane: Element, around?: Point): void {
    const box = pane.getBoundingClientRect();
    const still = around ?? { x: box.left + box.width / 2, y: box.top + box.height / 2 };
    this.show(pane, this.boardPoint(pane, still), still, this.zoom * factor);
  }

  /** Where a point of the window lies on the board before it is zoomed. */
  private boardPoint(pane: Element, { x, y }: Point): Point {
    const { left, top } = pane.getBoundingClientRect();
    return { x: (pane.scrollLeft + x - left) / this.zoom, y: (pane.scrollTop + y - top) / this.zoom };
  }

  private show(pane: Element, point: Point, at: Point, zoom: number): void {
    const { left, top } = pane.getBoundingClientRect();
    this.zoom = clamp(zoom, 1, maxZoom);
    const scroll = { left: point.x * this.zoom - (at.x - left), top: point.y * this.zoom - (at.y - top) };
    afterRedraw(() => pane.scrollTo(scroll));
  }
}

/** Holds an element at its place in the window, whatever comes or goes around it. */
export class Anchor {
  private readonly home: DOMRect;

  constructor(private readonly element: HTMLElement) {
    this.home = element.getBoundingClientRect();
  }

  hold(): void {
    this.release();
    const { left, top } = this.element.getBoundingClientRect();
    const [x, y] = [this.home.left - left, this.home.top - top];
    if (x !== 0 || y !== 0) this.element.style.transform = `translate(${x}px, ${y}px)`;
  }

  release(): void {
    this.element.style.transform = "";
  }
}
