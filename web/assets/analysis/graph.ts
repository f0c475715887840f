/** The win chance over the game, under the board. It is a slider too: a click or an arrow key moves the board. */

import type { Session } from "../game/session";
import { turnName } from "../game/stops";
import type { Analysis, AnalysisPoint } from "../lib/api-types";
import { t } from "../lib/messages";
import { percent, signed } from "../lib/numbers";
import { cached, h, redraw, type View } from "../lib/view";
import type { Analyst } from "./analyst";
import { gradeMarks, margin } from "./parts";
import { frame, Plot, pointsFor } from "./plot";

export class Graph {
  private width = 0;
  /** The index of the point under the pointer. */
  private hovered?: number;
  private readonly sizer = new ResizeObserver(([entry]) => {
    this.width = entry?.contentRect.width || this.width;
    redraw();
  });

  constructor(
    private readonly session: Session,
    private readonly analyst: Analyst,
  ) {}

  view(): View {
    const { shown, index } = this.analyst;
    if (!shown) return null;
    const plot = new Plot(this.width, shown.length);
    const cursor = index === undefined ? "" : `M${plot.x(index)} ${frame.top - 5}v${frame.height + 9}`;
    const picture = h(
      "svg",
      { width: plot.width, height: frame.top + frame.height + frame.foot, "aria-hidden": true },
      cached([shown, plot.width], () => [axes(shown, plot), lines(shown, plot), solvedPart(shown, plot)]),
      h("path.cursor", { d: cursor }),
      cached([shown, plot.width], () => marks(shown, plot)),
    );
    return h(
      "section.card.graph",
      { class: shown.sides.length === 1 && "together" },
      h("div", this.slider(shown, plot), picture),
      h("p.reading.small", {}, reading(shown, shown.points[this.hovered ?? index ?? -1])),
    );
  }

  private slider({ points, length, sides }: Analysis, plot: Plot) {
    const { session } = this;
    const index = this.analyst.index ?? 0;
    const seek = ({ clientX, buttons, currentTarget }: PointerEvent) => {
      const under = plot.indexAt(clientX - (currentTarget as Element).getBoundingClientRect().left, points.length);
      const at = points[under]?.at;
      this.hovered = buttons === 0 ? under : undefined;
      if (buttons !== 0 && at && at !== session.at) session.go(at);
    };
    const onkeydown = (event: KeyboardEvent) => {
      // A turn's end shows the same as its last action, so one key press passes both.
      const point = pointsFor(event.key, points, index).find(({ at }) => session.stops.get(at) !== session.stop);
      if (!point) return;
      event.preventDefault();
      this.hovered = undefined;
      session.go(point.at);
    };
    const onpointerleave = () => {
      this.hovered = undefined;
    };
    const point = points[index];
    const chances = point?.chances.map((chance, seat) => `${sides[seat]?.name} ${percent(chance)}`);
    return {
      id: "graph",
      role: "slider",
      tabindex: 0,
      "aria-label": t("The chance to win"),
      "aria-valuemin": 0,
      "aria-valuemax": length - 1,
      "aria-valuenow": index,
      "aria-valuetext": point && `${pointName(point)}: ${chances?.join(", ")}`,
      onpointerdown: seek,
      onpointermove: seek,
      onpointerleave,
      onkeydown,
      drawn: (element: HTMLElement) => this.watchWidth(element),
    };
  }

  private watched?: HTMLElement;

  private watchWidth(element: HTMLElement): void {
    if (element === this.watched) return;
    this.watched = element;
    this.sizer.disconnect();
    this.sizer.observe(element);
  }
}

const pointName = ({ turn }: AnalysisPoint) => (turn === 0 ? t("Start##of a graph") : turnName(turn));

function reading({ sides, turns }: Analysis, point?: AnalysisPoint): View {
  if (!point) return h("span.muted", {}, t("This step is not in the graph."));
  const turn = turns[point.turn - 1];
  const chances = point.chances.map((chance, seat) => [
    h(
      `span.key.side-${seat + 1}`,
      {},
      sides.length > 1 ? h("bdi", {}, sides[seat]?.name) : t("Chance##to win"),
      " ",
      h("strong", {}, percent(chance)),
    ),
    " ",
  ]);
  const [luck, choices] = [signed(turn?.luck ?? 0), signed(-(turn?.loss ?? 0))];
  const changes =
    sides.length > 1
      ? t("{player}’s turn: luck {luck}, choices {choices}", sides[turn?.seat ?? 0]?.name ?? "", luck, choices)
      : t("This turn: luck {luck}, choices {choices}", luck, choices);
  return [
    h("strong", {}, pointName(point)),
    " ",
    chances,
    h("span.muted", {}, margin(point.noise, point.exact)),
    " ",
    h("span.muted.changes", {}, turn && changes, turn?.allowed && [" ", t("(a rule was bent)")]),
  ];
}

function lines({ points, sides }: Analysis, plot: Plot): View {
  const corners = (chance: (point: AnalysisPoint) => number) =>
    points.map((point, index) => `${plot.x(index).toFixed(1)},${plot.y(chance(point)).toFixed(1)}`);
  const ground = `${plot.x(points.length - 1)},${plot.y(0)} ${plot.x(0)},${plot.y(0)}`;
  return sides.map((_, seat) => {
    const chance = (point: AnalysisPoint) => point.chances[seat] ?? 0;
    const band = [
      ...corners((point) => chance(point) + point.noise),
      ...corners((point) => chance(point) - point.noise).reverse(),
    ];
    return h(
      `g.side-${seat + 1}`,
      {},
      sides.length === 1 && h("polygon.area", { points: `${corners(chance).join(" ")} ${ground}` }),
      h("polygon.band", { points: band.join(" ") }),
      h("polyline", { points: corners(chance).join(" ") }),
    );
  });
}

/** Tints the end of the graph from where it is exact. */
function solvedPart({ points, turns, complete }: Analysis, plot: Plot): View {
  if (!complete || !turns.at(-1)?.exact) return null;
  const left = plot.x(points.map(({ exact }) => exact).lastIndexOf(false) + 1);
  const right = plot.x(points.length - 1);
  return h(
    "g.solved",
    {},
    h("rect", { x: left, y: plot.y(1), width: Math.max(right - left, 0), height: plot.y(0) - plot.y(1) }),
    h("text", { x: right - 3, y: plot.y(0) - 4, "text-anchor": "end" }, t("exact")),
  );
}

function axes({ points, length }: Analysis, plot: Plot): View {
  const levels = [0, 0.5, 1].map((chance) => [
    h("path.rule", { d: `M${frame.left} ${plot.y(chance)}H${plot.width - frame.right}` }),
    h("text", { x: frame.left - 5, y: plot.y(chance) + 4, "text-anchor": "end" }, percent(chance)),
  ]);
  const every = plot.labelEvery(((points.at(-1)?.turn ?? 0) * length) / points.length);
  const ticks = points.map(
    ({ turn }, index) =>
      turn > 0 &&
      turn % every === 0 &&
      points[index - 1]?.turn !== turn &&
      h("text", { x: plot.x(index), y: plot.y(0) + 14, "text-anchor": "middle" }, turn),
  );
  return [levels, ticks.filter(Boolean)];
}

function marks({ points, mistakes }: Analysis, plot: Plot): View {
  const indexes = new Map(points.map(({ at }, index) => [at, index]));
  return mistakes.map(({ at, seat, grade }) => {
    const index = indexes.get(at) ?? 0;
    const transform = `translate(${plot.x(index)} ${plot.y(points[index]?.chances[seat] ?? 0)})`;
    return h("g.mark", { class: grade, transform }, h("circle", { r: 8 }), h("text", { y: 3.5 }, gradeMarks[grade]));
  });
}
