// A grid that is worked on by mouse, finger or keyboard. It knows cells and gestures, not what they mean.

import { t } from "../../lib/messages";
import { afterRedraw, h, type View } from "../../lib/view";
import { type Cell, cellName, clamp, type Direction, minus, nearestInside, plus, same, step } from "../model/cells";
import type { Frame } from "../model/terrain";
import { button, iconButton } from "../ui/controls";
import { unit } from "./sprites";
import { Anchor, type Grip, Viewport } from "./viewport";

/** What follows a press, until it is let go. */
export interface Gesture {
  /** For what a single press does. A finger does it only as it lifts, when it cannot become a pinch any more. */
  tap?(): void;
  move?(cell: Cell): void;
  /** A gesture that has an end takes a second Space or Enter on the keyboard. */
  end?(cell: Cell): void;
  /** Takes back what the gesture has done so far. */
  cancel?(): void;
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

const zoomStep = 1.4;

/** How far a finger may slip, in pixels, before it counts as moving. */
const slip = 10;

export class Surface {
  cursor: Cell | undefined;

  private readonly viewport = new Viewport();
  /** Where each pointer that is down is in the window. */
  private readonly pointers = new Map<number, Cell>();
  private gesture: Gesture | undefined;
  /** A finger that has landed, and may yet be the first of two. */
  private resting: { press: Press; at: Cell } | undefined;
  private grip: Grip | undefined;
  private anchor: Anchor | undefined;
  private dragPans = false;

  get busy(): boolean {
    return this.gesture !== undefined;
  }

  view(options: SurfaceOptions, ...layers: View[]): View {
    const { frame, margin = 0 } = options;
    const box = [frame.x - margin, frame.y - margin, frame.width + 2 * margin, frame.height + 2 * margin];
    if (this.viewport.zoom === 1) this.dragPans = false;
    const board = h(
      "svg.board",
      {
        class: this.dragPans && "panning",
        viewBox: box.map((cells) => cells * unit).join(" "),
        role: "application",
        tabindex: 0,
        "aria-label": t("{board}. Arrow keys move, Space acts.", options.label),
        css: { "--zoom": String(this.viewport.zoom) },
        onpointerdown: (event) => this.pointerDown(event, options),
        onpointermove: (event) => this.pointerMove(event, options),
        onpointerup: (event) => this.pointerUp(event, options),
        onpointercancel: (event) => this.pointerCancel(event),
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
      { drawn: () => this.anchor?.hold() },
      h("div.surface-window", {}, board),
      h("output.surface-status", {}, words),
      this.zoomButtons(),
    );
  }

  private underCursor(cell: Cell, options: SurfaceOptions): View {
    const preview = this.gesture ? this.gesture.preview?.(cell) : options.preview?.(cell);
    const outline = { x: cell.x * unit, y: cell.y * unit, width: unit, height: unit, rx: 8 };
    return [h("g.preview", {}, preview), h("rect.cursor", outline)];
  }

  private pointerDown(event: PointerEvent, options: SurfaceOptions): void {
    const board = event.currentTarget as SVGSVGElement;
    board.setPointerCapture(event.pointerId);
    // A board that left the page under a pointer never heard it lift.
    if (event.isPrimary) this.pointers.clear();
    this.pointers.set(event.pointerId, windowPoint(event));
    if (this.pointers.size === 1) this.anchor = new Anchor(board.closest(".surface") as HTMLElement);
    const cell = cellAt(event);
    const press = { cell, shift: event.shiftKey, secondary: event.button === 2 || event.altKey };
    if (event.button === 1) event.preventDefault();
    if (this.pointers.size > 1 || this.dragPans || event.button === 1 || !same(cell, within(cell, options.frame))) {
      this.cancel();
      this.cursor = undefined;
      this.takeHold(event);
    } else if (event.pointerType === "touch") {
      this.resting = { press, at: windowPoint(event) };
    } else {
      this.begin(press, options);
      if (this.gesture?.tap) this.release();
    }
  }

  private pointerMove(event: PointerEvent, options: SurfaceOptions): void {
    this.anchor?.hold();
    if (this.pointers.has(event.pointerId)) this.pointers.set(event.pointerId, windowPoint(event));
    if (this.grip) {
      this.grip([...this.pointers.values()]);
      return;
    }
    if (this.resting) {
      const { x, y } = minus(windowPoint(event), this.resting.at);
      if (Math.hypot(x, y) < slip) return;
      this.begin(this.resting.press, options);
    }
    const cell = cellAt(event);
    if (this.gesture || same(cell, within(cell, options.frame))) this.moveTo(cell);
    else this.cursor = undefined;
  }

  private pointerUp(event: PointerEvent, options: SurfaceOptions): void {
    if (this.resting) this.begin(this.resting.press, options);
    this.release();
    this.pointerLost(event);
  }

  /** The system took the pointer. What was painted so far stays, and what waited for an end is called off. */
  private pointerCancel(event: PointerEvent): void {
    if (this.gesture?.end) this.cancel();
    this.pointerLost(event);
  }

  /** A finger that is left over from a pinch goes on panning. */
  private pointerLost(event: PointerEvent): void {
    this.gesture = this.resting = this.grip = undefined;
    this.pointers.delete(event.pointerId);
    if (this.pointers.size > 0) {
      this.takeHold(event);
      return;
    }
    this.anchor?.release();
    this.anchor = undefined;
  }

  private takeHold(event: Event): void {
    this.grip = this.viewport.grip(paneOf(event), [...this.pointers.values()]);
  }

  private begin(press: Press, options: SurfaceOptions): void {
    this.resting = this.grip = undefined;
    this.cursor = press.cell;
    this.gesture = options.press(press);
  }

  private moveTo(cell: Cell): void {
    if (same(cell, this.cursor)) return;
    this.cursor = cell;
    this.gesture?.move?.(cell);
  }

  private release(): void {
    const { gesture, cursor } = this;
    this.gesture = undefined;
    gesture?.tap?.();
    if (cursor) gesture?.end?.(cursor);
  }

  private cancel(): void {
    this.gesture?.cancel?.();
    this.gesture = this.resting = undefined;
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
      this.viewport.zoomBy(event.key === "-" ? 1 / zoomStep : zoomStep, paneOf(event));
    } else {
      return;
    }
    event.preventDefault();
  }

  private pressKey(press: Press, options: SurfaceOptions): void {
    const wasBusy = this.busy;
    if (wasBusy) this.cursor = press.cell;
    else this.begin(press, options);
    if (wasBusy || !this.gesture?.end) this.release();
  }

  private wheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.viewport.zoomBy(Math.exp(-clamp(event.deltaY, -50, 50) / 200), paneOf(event), windowPoint(event));
  }

  private zoomButtons(): View {
    const by = (factor: number) => (event: Event) => this.viewport.zoomBy(factor, paneOf(event));
    const togglePanning = () => {
      this.dragPans = !this.dragPans;
    };
    return h(
      "div.surface-zoom",
      {},
      this.viewport.zoom > 1 && iconButton("move", t("Drag to pan"), togglePanning, { "aria-pressed": this.dragPans }),
      iconButton("minus", t("Zoom out"), by(1 / zoomStep)),
      button(t("Fit##zoom to fit"), by(0), { class: "quiet" }),
      iconButton("plus", t("Zoom in"), by(zoomStep)),
    );
  }
}

const paneOf = (event: Event): Element =>
  (event.currentTarget as Element).closest(".surface")?.firstElementChild as Element;

const windowPoint = (event: MouseEvent): Cell => ({ x: event.clientX, y: event.clientY });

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
