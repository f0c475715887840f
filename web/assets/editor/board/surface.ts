// A grid that is worked on with the pointer or the keyboard. It knows cells and gestures, not what they mean.

import { type Cell, cellName, clamp, type Direction, minus, nearestInside, plus, same, step } from "../model/cells";
import type { Frame } from "../model/terrain";
import { button, iconButton } from "../ui/controls";
import { afterRedraw, h, type View } from "../ui/view";
import { unit } from "./sprites";

/** What follows a press, until it is let go. */
export interface Gesture {
  move?(cell: Cell): void;
  /** A gesture that has an end takes a second Space or Enter on the keyboard. */
  end?(cell: Cell): void;
  preview?(cell: Cell): View;
}

export interface Press {
  readonly cell: Cell;
  readonly shift: boolean;
  /** The right button, or Alt. */
  readonly secondary: boolean;
}

export interface SurfaceOptions {
  readonly label: string;
  /** The cells that the cursor can reach. */
  readonly frame: Frame;
  /** Room around them, in cells. */
  readonly margin?: number;
  readonly press: (press: Press) => Gesture | undefined;
  /** What a press on the cell under the cursor would do. */
  readonly preview?: (cell: Cell) => View;
  readonly describe?: (cell: Cell) => string;
}

const arrows = new Map<string, Direction>([
  ["ArrowUp", "N"],
  ["ArrowRight", "E"],
  ["ArrowDown", "S"],
  ["ArrowLeft", "W"],
]);

const maxZoom = 12;
const zoomStep = 1.4;

export class Surface {
  cursor: Cell | undefined;

  private gesture: Gesture | undefined;
  private panning = false;
  private zoom = 1;

  get busy(): boolean {
    return this.gesture !== undefined;
  }

  view(options: SurfaceOptions, ...layers: View[]): View {
    const { frame, margin = 0 } = options;
    const box = [frame.x - margin, frame.y - margin, frame.width + 2 * margin, frame.height + 2 * margin];
    const board = h(
      "svg.board",
      {
        viewBox: box.map((cells) => cells * unit).join(" "),
        role: "application",
        tabindex: 0,
        "aria-label": `${options.label}. Arrow keys move, Space acts.`,
        css: { "--zoom": String(this.zoom) },
        onpointerdown: (event) => this.pointerDown(event, options),
        onpointermove: (event) => this.pointerMove(event, options),
        onpointerup: () => this.release(),
        onpointercancel: () => this.cancel(),
        onpointerleave: () => this.leave(),
        oncontextmenu: (event) => event.preventDefault(),
        onwheel: (event) => this.wheel(event),
        onkeydown: (event) => this.keyDown(event, options),
      },
      layers.map((layer) => h("g", {}, layer)),
      this.cursor && this.underCursor(this.cursor, options),
    );
    const words = this.cursor && (options.describe?.(this.cursor) ?? cellName(this.cursor));
    return h(
      "div.surface.mat",
      {},
      h("div.surface-window", {}, board),
      h("output.surface-status", {}, words),
      this.zoomButtons(),
    );
  }

  cancel(): void {
    this.gesture = undefined;
    this.panning = false;
  }

  private underCursor(cell: Cell, options: SurfaceOptions): View {
    const preview = this.gesture ? this.gesture.preview?.(cell) : options.preview?.(cell);
    const outline = { x: cell.x * unit, y: cell.y * unit, width: unit, height: unit, rx: 8 };
    return [h("g.preview", {}, preview), h("rect.cursor", outline)];
  }

  private pointerDown(event: PointerEvent, options: SurfaceOptions): void {
    const board = event.currentTarget as SVGSVGElement;
    board.setPointerCapture(event.pointerId);
    this.panning = event.button === 1;
    if (this.panning) event.preventDefault();
    const cell = cellAt(event);
    if (this.panning || !same(cell, within(cell, options.frame))) return;
    this.cursor = cell;
    this.gesture = options.press({ cell, shift: event.shiftKey, secondary: event.button === 2 || event.altKey });
  }

  private pointerMove(event: PointerEvent, { frame }: SurfaceOptions): void {
    if (this.panning) {
      (event.currentTarget as Element).parentElement?.scrollBy(-event.movementX, -event.movementY);
      return;
    }
    const cell = cellAt(event);
    if (this.gesture || same(cell, within(cell, frame))) this.moveTo(cell);
    else this.cursor = undefined;
  }

  private moveTo(cell: Cell): void {
    if (same(cell, this.cursor)) return;
    this.cursor = cell;
    this.gesture?.move?.(cell);
  }

  private release(): void {
    const { gesture, cursor } = this;
    this.cancel();
    if (cursor) gesture?.end?.(cursor);
  }

  private leave(): void {
    if (!this.gesture) this.cursor = undefined;
  }

  private keyDown(event: KeyboardEvent, options: SurfaceOptions): void {
    const direction = arrows.get(event.key);
    const cell = within(this.cursor ?? options.frame, options.frame);
    if (event.ctrlKey || event.metaKey) return;
    if (direction) {
      this.moveTo(this.cursor ? within(step(cell, direction), options.frame) : cell);
      afterRedraw(() => (event.target as Element).querySelector(".cursor")?.scrollIntoView({ block: "nearest" }));
    } else if (event.key === " " || event.key === "Enter") {
      this.pressKey({ cell, shift: event.shiftKey, secondary: event.altKey }, options);
    } else if (event.key === "Escape" && this.gesture) {
      this.cancel();
    } else if (["+", "=", "-"].includes(event.key)) {
      this.zoomBy(event.key === "-" ? 1 / zoomStep : zoomStep, event.target as Element);
    } else {
      return;
    }
    event.preventDefault();
  }

  private pressKey(press: Press, options: SurfaceOptions): void {
    this.cursor = press.cell;
    if (this.gesture) {
      this.release();
      return;
    }
    const gesture = options.press(press);
    this.gesture = gesture?.end && gesture;
  }

  private wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.zoomBy(Math.exp(-clamp(event.deltaY, -50, 50) / 200), event.currentTarget as Element, event);
  }

  /** Zooms, keeping still the point under the pointer, or else the middle. */
  private zoomBy(factor: number, part: Element, pointer?: MouseEvent): void {
    const pane = part.closest(".surface")?.querySelector(".surface-window");
    if (!pane) return;
    const box = pane.getBoundingClientRect();
    const x = pointer ? pointer.clientX - box.left : box.width / 2;
    const y = pointer ? pointer.clientY - box.top : box.height / 2;
    const zoom = clamp(this.zoom * factor, 1, maxZoom);
    const growth = zoom / this.zoom;
    const scroll = { left: (pane.scrollLeft + x) * growth - x, top: (pane.scrollTop + y) * growth - y };
    this.zoom = zoom;
    afterRedraw(() => pane.scrollTo(scroll));
  }

  private zoomButtons(): View {
    const by = (factor: number) => (event: Event) => this.zoomBy(factor, event.target as Element);
    return h(
      "div.surface-zoom",
      {},
      iconButton("minus", "Zoom out", by(1 / zoomStep)),
      button("Fit", by(0), { class: "quiet" }),
      iconButton("plus", "Zoom in", by(zoomStep)),
    );
  }
}

const within = (cell: Cell, frame: Frame): Cell => plus(nearestInside(minus(cell, frame), frame), frame);

/** Where the pointer is, in the units of the drawing that it is over. */
export function pointAt(event: MouseEvent): Cell {
  const toDrawing = (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(toDrawing);
}

function cellAt(event: MouseEvent): Cell {
  const { x, y } = pointAt(event);
  return { x: Math.floor(x / unit), y: Math.floor(y / unit) };
}
