/** The win chance over the game, under the board. It is a slider too: a click or an arrow key moves the board. */

import type { Session } from "../game/session";
import { turnName } from "../game/stops";
import { type Child, fill, h, svg } from "../lib/dom";
import { percent, signed } from "../lib/numbers";
import type { Analyst } from "./analyst";
import { type Analysis, gradeMarks, type Point } from "./types";

const frame = { left: 36, right: 10, top: 9, height: 72, foot: 17 };

export class Graph {
  readonly element: HTMLElement;
  private readonly plot = h("div", {
    id: "graph",
    role: "slider",
    tabindex: 0,
    "aria-label": "The chance to win",
    "aria-valuemin": 0,
  });
  private readonly reading = h("p", { class: "reading small" });
  private readonly cursor = svg("path", { class: "cursor" });
  private drawn?: Analysis;
  private width = 0;

  constructor(
    session: Session,
    private readonly analyst: Analyst,
  ) {
    this.element = h("section", { class: "card graph", hidden: true }, this.plot, this.reading);
    const seek = (event: PointerEvent) => {
      const point = this.pointAt(event);
      if (event.buttons === 0) this.read(point);
      else if (point && point.at !== session.at) session.go(point.at);
    };
    this.plot.addEventListener("pointerdown", seek);
    this.plot.addEventListener("pointermove", seek);
    this.plot.addEventListener("pointerleave", () => this.update());
    this.plot.addEventListener("keydown", (event) => {
      // A turn's end shows the same as its last action, so one key press passes both.
      const point = this.pointsFor(event.key).find(({ at }) => session.stops.get(at) !== session.stop);
      if (!point) return;
      event.preventDefault();
      session.go(point.at);
    });
    analyst.onChange(() => this.update());
    new ResizeObserver(() => this.update()).observe(this.plot);
  }

  private x(index: number): number {
    return frame.left + ((this.width - frame.left - frame.right) * index) / Math.max((this.drawn?.length ?? 0) - 1, 1);
  }

  private y(chance: number): number {
    return frame.top + frame.height * (1 - Math.min(Math.max(chance, 0), 1));
  }

  private pointAt({ clientX }: PointerEvent): Point | undefined {
    const points = this.drawn?.points ?? [];
    const index = Math.round((clientX - this.plot.getBoundingClientRect().left - frame.left) / (this.x(1) - this.x(0)));
    return points[Math.min(Math.max(index, 0), points.length - 1)];
  }

  /** The points that a key may lead to, the first choice first. */
  private pointsFor(key: string): Point[] {
    const [points, index] = [this.drawn?.points ?? [], this.analyst.index ?? 0];
    const ways: Record<string, Point[]> = {
      ArrowLeft: points.slice(0, index).reverse(),
      ArrowRight: points.slice(index + 1),
      Home: points.slice(0, 1),
      End: points.slice(-1),
    };
    return ways[key] ?? [];
  }

  private update(): void {
    const { shown, index } = this.analyst;
    this.element.hidden = !shown;
    if (!shown) return;
    this.element.classList.toggle("together", shown.sides.length === 1);
    if (shown !== this.drawn || this.width !== this.plot.clientWidth) {
      [this.drawn, this.width] = [shown, this.plot.clientWidth];
      fill(this.plot, this.draw(shown));
    }
    this.cursor.setAttribute("d", index === undefined ? "" : `M${this.x(index)} ${frame.top - 5}v${frame.height + 9}`);
    this.read(index === undefined ? undefined : shown.points[index]);
    this.plot.setAttribute("aria-valuemax", String(shown.length - 1));
    this.plot.setAttribute("aria-valuenow", String(index ?? 0));
    this.plot.setAttribute("aria-valuetext", this.reading.textContent ?? "");
  }

  private read(point?: Point): void {
    if (!point || !this.drawn) {
      fill(this.reading, h("span", { class: "muted" }, "This step is not in the graph."));
      return;
    }
    const { sides, turns } = this.drawn;
    const turn = turns[point.turn - 1];
    const chances = point.chances.map((chance, seat) => [
      h(
        "span",
        { class: `key side-${seat + 1}` },
        sides.length > 1 ? `${sides[seat]?.name} ` : "Chance ",
        h("strong", null, percent(chance)),
      ),
      " ",
    ]);
    const mover = sides.length > 1 ? `${sides[turn?.seat ?? 0]?.name}’s` : "This";
    const changes = turn && `${mover} turn: luck ${signed(turn.luck)}, choices ${signed(-turn.loss)}`;
    fill(
      this.reading,
      h("strong", null, point.turn === 0 ? "Start" : turnName(point.turn)),
      " ",
      chances,
      h("span", { class: "muted" }, `± ${Math.round(100 * point.noise)}`),
      " ",
      h("span", { class: "muted changes" }, changes, turn?.allowed && " (a rule was bent)"),
    );
  }

  private draw(analysis: Analysis): SVGElement {
    const { points, sides } = analysis;
    const corners = (chance: (point: Point) => number) =>
      points.map((point, index) => `${this.x(index).toFixed(1)},${this.y(chance(point)).toFixed(1)}`);
    const lines = sides.map((_, seat) => {
      const chance = (point: Point) => point.chances[seat] ?? 0;
      const band = [
        ...corners((point) => chance(point) + point.noise),
        ...corners((point) => chance(point) - point.noise).reverse(),
      ];
      const ground = `${this.x(points.length - 1)},${this.y(0)} ${this.x(0)},${this.y(0)}`;
      return svg(
        "g",
        { class: `side-${seat + 1}` },
        sides.length === 1 && svg("polygon", { class: "area", points: `${corners(chance).join(" ")} ${ground}` }),
        svg("polygon", { class: "band", points: band.join(" ") }),
        svg("polyline", { points: corners(chance).join(" ") }),
      );
    });
    const size = { width: this.width, height: frame.top + frame.height + frame.foot };
    return svg("svg", { ...size, "aria-hidden": true }, this.axes(analysis), lines, this.cursor, this.marks(analysis));
  }

  private axes({ points, length }: Analysis): Child {
    const levels = [0, 0.5, 1].map((chance) => [
      svg("path", { class: "rule", d: `M${frame.left} ${this.y(chance)}H${this.width - frame.right}` }),
      svg("text", { x: frame.left - 5, y: this.y(chance) + 4, "text-anchor": "end" }, percent(chance)),
    ]);
    const turns = ((points.at(-1)?.turn ?? 0) * length) / points.length;
    const every =
      [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000].find((step) => (turns / step) * 44 < this.width) ?? 10_000;
    const ticks = points.map(
      ({ turn }, index) =>
        turn > 0 &&
        turn % every === 0 &&
        points[index - 1]?.turn !== turn &&
        svg("text", { x: this.x(index), y: this.y(0) + 14, "text-anchor": "middle" }, turn),
    );
    return [levels, ticks];
  }

  private marks({ points, mistakes }: Analysis): Child {
    const byStep = new Map(mistakes.map((mistake) => [mistake.at, mistake]));
    return points.map((point, index) => {
      const mistake = byStep.get(point.at);
      const transform = mistake && `translate(${this.x(index)} ${this.y(point.chances[mistake.seat] ?? 0)})`;
      return (
        mistake &&
        svg(
          "g",
          { class: `mark ${mistake.grade}`, transform },
          svg("circle", { r: 8 }),
          svg("text", { y: 3.5 }, gradeMarks[mistake.grade]),
        )
      );
    });
  }
}
