/** Zooms the board until a finger can tell its targets apart, and keeps what matters in the window. */

import { t } from "../lib/messages";
import { find, isTouch } from "../lib/page";
import { afterRedraw, h, icon, mount, redraw, type View } from "../lib/view";
import type { Board } from "./board";
import { button } from "./button";
import type { Chooser } from "./chooser";
import { middleFor, narrowestGap } from "./framing";
import { calm, paced } from "./pace";
import { distance } from "./route";
import { fingerWidth, phone } from "./screen";
import type { Session } from "./session";
import type { Point } from "./types";

const zoomTime = 280;
/** How long the camera stays on a move after it has been made. */
const lingerTime = 700;

const sides = {
  previous: { x: -1, y: 0 },
  next: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** A button at the window's edge, beyond which there are more targets. */
interface Arrow {
  side: string;
  at: Point;
  beyond: Point[];
}

export class Camera {
  private readonly pane = find("#board");
  /** Pixels to a unit of the drawing. It is 0 while the whole board shows. */
  private scale = 0;
  /** "near" holds until it is switched off, and "far" until there is something else to choose. */
  private asked?: "near" | "far";
  private arrows: Arrow[] = [];
  private timers: { linger?: number; scroll?: number } = {};

  constructor(
    private readonly session: Session,
    private readonly board: Board,
    private readonly chooser: Chooser,
  ) {
    chooser.onChange(() => afterRedraw(() => this.follow()));
    new ResizeObserver(() => this.timers.linger === undefined && this.frame(this.subject, false)).observe(this.pane);
    this.pane.addEventListener("scroll", () => {
      clearTimeout(this.timers.scroll);
      this.timers.scroll = setTimeout(() => this.placeArrows(), 80);
    });
    this.pane.addEventListener("click", ({ clientX: x, clientY: y }) => {
      if (!this.pane.classList.contains("crowded")) return;
      this.asked = undefined;
      this.frame([this.fromWindow({ x, y })]);
    });
    mount(find("#arrows"), () => this.arrows.map((arrow) => this.arrowView(arrow)));
  }

  get isZoomed(): boolean {
    return this.scale > 0;
  }

  toggle(): void {
    this.asked = this.isZoomed ? "far" : this.needed > this.whole ? undefined : "near";
    this.frame(this.subject);
  }

  /** Brings some cells into the window. */
  show(cells: string[]): void {
    if (cells.length > 0) afterRedraw(() => this.frame(this.centres(cells)));
  }

  private centres(cells: string[]): Point[] {
    return cells.flatMap((cell) => this.board.centre(cell) ?? []);
  }

  private get targets(): Point[] {
    return this.centres(this.chooser.cells);
  }

  /** What the window should hold, with the most important first. */
  private get subject(): Point[] {
    const { head, cells = [], error } = this.session.position ?? {};
    const { ways, cells: targets } = this.chooser;
    // A way's end comes before its start, which may lie on the other side of a portal.
    const ends = ways.filter((cell) => targets.includes(cell));
    const lists = [error?.cells ?? [], [...ends, ...ways], targets, head ? [head] : cells];
    return lists.map((list) => this.centres(list)).find((points) => points.length > 0) ?? [];
  }

  /** The scale at which the whole board fits. */
  private get whole(): number {
    const { width, height } = this.board.geometry;
    return Math.min(this.pane.offsetWidth / width, this.pane.offsetHeight / height);
  }

  /** The scale that a finger needs. The snake's ways are told apart by their cells, however few they are. */
  private get needed(): number {
    if (!isTouch && !phone.matches) return 0;
    const isGrowing = this.session.position?.head && this.chooser.ways.length > 0;
    return fingerWidth / (isGrowing ? this.board.geometry.cell : narrowestGap(this.targets));
  }

  private follow(): void {
    if (this.asked === "far") this.asked = undefined;
    clearTimeout(this.timers.linger);
    const frame = () => this.frame(this.subject);
    if (this.isZoomed && this.session.isNews && this.targets.length === 0) {
      this.timers.linger = setTimeout(frame, this.board.moving + paced(lingerTime));
      this.placeArrows();
    } else frame();
  }

  private frame(subject: Point[], glides = true): void {
    const { pane, whole, needed, asked } = this;
    const { width, height, cell } = this.board.geometry;
    const drawn = pane.querySelector("svg");
    clearTimeout(this.timers.linger);
    this.timers.linger = undefined;
    if (!drawn) return;
    const wasGliding = drawn.getAnimations().length > 0;
    const before = [this.toWindow({ x: 0, y: 0 }), this.toWindow({ x: width, y: 0 })] as const;
    for (const glide of drawn.getAnimations()) glide.cancel();

    const wanted = asked === "far" ? 0 : Math.max(needed, asked ? Math.max(fingerWidth / cell, whole * 1.6) : 0);
    const [was, scale] = [this.scale, wanted > whole ? wanted : 0];
    this.scale = scale;
    pane.classList.toggle("zoomed", scale > 0);
    pane.classList.toggle("crowded", needed > (scale || whole));
    pane.tabIndex = scale > 0 ? 0 : -1;
    pane.style.setProperty("--width", `${width * scale}px`);
    pane.style.setProperty("--height", `${height * scale}px`);
    const reach = Math.min(narrowestGap(this.targets), Math.max(cell, fingerWidth / (scale || whole)));
    this.board.reach = reach / cell / 2;

    if (scale > 0 && subject.length > 0 && (scale !== was || subject.some((point) => this.sideOf(point)))) {
      const room = (pixels: number) => (pixels - fingerWidth) / scale;
      const middle = middleFor(subject, { width: room(pane.clientWidth), height: room(pane.clientHeight) });
      pane.scrollTo(middle.x * scale - pane.clientWidth / 2, middle.y * scale - pane.clientHeight / 2);
    }
    this.placeArrows();
    if (glides || wasGliding) this.glide(drawn, ...before);
  }

  /** Lets the drawing come from where its upper corners were. It takes no taps meanwhile. */
  private glide(drawn: SVGSVGElement, left: Point, right: Point): void {
    const [now, nowRight] = [this.toWindow({ x: 0, y: 0 }), this.toWindow({ x: this.board.geometry.width, y: 0 })];
    if (calm.matches || distance(left, now) + distance(right, nowRight) < 2) return;
    const [box, ratio] = [drawn.getBoundingClientRect(), (right.x - left.x) / (nowRight.x - now.x)];
    const shift = (axis: "x" | "y") => left[axis] - box[axis] - ratio * (now[axis] - box[axis]);
    const transform = [`translate(${shift("x")}px, ${shift("y")}px) scale(${ratio})`, "none"];
    const glide = drawn.animate({ transform }, { duration: zoomTime, easing: "ease-in-out" });
    const done = () => drawn.getAnimations().length === 0 && this.pane.removeAttribute("aria-busy");
    [glide.onfinish, glide.oncancel] = [done, done];
    this.pane.setAttribute("aria-busy", "true");
  }

  /** Where the drawing's corner is in the browser's window, and its scale there. */
  private get placement(): Point & { scale: number } {
    const { width, height } = this.board.geometry;
    const box = find("svg", this.pane).getBoundingClientRect();
    const scale = Math.min(box.width / width, box.height / height);
    return { x: box.x + (box.width - width * scale) / 2, y: box.y + (box.height - height * scale) / 2, scale };
  }

  private toWindow(point: Point): Point {
    const { x, y, scale } = this.placement;
    return { x: x + point.x * scale, y: y + point.y * scale };
  }

  private fromWindow(point: Point): Point {
    const { x, y, scale } = this.placement;
    return { x: (point.x - x) / scale, y: (point.y - y) / scale };
  }

  /** Where a point of the zoomed drawing is in the pane, or will be once it has stopped gliding. */
  private inPane({ x, y }: Point): Point {
    const { pane, scale } = this;
    const { width, height } = this.board.geometry;
    return {
      x: x * scale - pane.scrollLeft + Math.max(0, pane.clientWidth - width * scale) / 2,
      y: y * scale - pane.scrollTop + Math.max(0, pane.clientHeight - height * scale) / 2,
    };
  }

  /** The side of the window that cuts a point's target off, if one does. */
  private sideOf(point: Point): string | undefined {
    const { x, y } = this.inPane(point);
    const room = { previous: x, next: this.pane.clientWidth - x, up: y, down: this.pane.clientHeight - y };
    const [side, least = 0] = Object.entries(room).sort((a, b) => a[1] - b[1])[0] ?? [];
    return least < fingerWidth / 2 - 1 ? side : undefined;
  }

  private placeArrows(): void {
    const { clientWidth, clientHeight } = this.pane;
    const targets = this.isZoomed ? this.targets : [];
    const taken = targets.map((point) => this.inPane(point));
    this.arrows = Object.entries(sides).flatMap(([side, { x, y }]) => {
      const beyond = targets.filter((point) => this.sideOf(point) === side);
      // An arrow moves along its edge until it covers no target.
      const places = [0, 1, -1, 2, -2, 3, -3].map((step) => ({
        x: (clientWidth + x * (clientWidth - fingerWidth)) / 2 + y * step * fingerWidth,
        y: (clientHeight + y * (clientHeight - fingerWidth)) / 2 + x * step * fingerWidth,
      }));
      const at = places.find((place) => taken.every((target) => distance(place, target) >= fingerWidth));
      return at && beyond.length > 0 ? [{ side, at, beyond }] : [];
    });
    redraw();
  }

  private arrowView({ side, at, beyond }: Arrow): View {
    const nearest = [...beyond].sort((a, b) => distance(this.inPane(a), at) - distance(this.inPane(b), at));
    return button(side, "arrow", () => this.frame(nearest), h("span", {}, icon(side)), {
      css: { left: `${at.x}px`, top: `${at.y}px` },
      "aria-label": t("{count} more to tap this way", beyond.length),
    });
  }
}
