/** The board with a heat map over it. */

import { api, query } from "../lib/api";
import { fill, h, parseSvg, svg } from "../lib/dom";
import { percent, whole } from "../lib/numbers";
import { showError } from "../lib/toast";
import { scenarioPath } from "./page";
import type { Heat, Result } from "./types";

interface Opening {
  board: string;
  geometry: { cell: number; centres: Record<string, { x: number; y: number }> };
}

interface View {
  name: string;
  legend: string;
  look: string;
  heat: Heat;
  /** What a cell's number is written as, on the board and in its tooltip. */
  figure: (count: number) => string;
  /** Writes every cell's figure, and not only the warmest. */
  spelled?: boolean;
}

function viewsOf({ games, wins, salamamba, serpent }: Result): View[] {
  const ofGames = (count: number) => percent(count / games);
  const perGame = (count: number) => (count / games).toFixed(count < games / 10 ? 2 : 1);
  if (serpent) {
    return [
      {
        name: "Landed",
        legend: "Moves a game that end on each square.",
        look: "warm",
        heat: serpent.landed,
        figure: perGame,
      },
      {
        name: "Caught",
        legend: "Pieces a game that are caught on each square.",
        look: "hot",
        heat: serpent.caught,
        figure: perGame,
      },
    ];
  }
  if (!salamamba) return [];
  const reached = Object.fromEntries(salamamba.spaces.map((space) => [space.cell, space.games]));
  const ofLosses = (count: number) => percent(count / (games - wins));
  return [
    {
      name: "Where she went",
      legend: "The share of games in which the snake lay on each cell.",
      look: "warm",
      heat: salamamba.visited,
      figure: ofGames,
    },
    {
      name: "Stuck",
      legend: "Turns a game that ended with her head there and no way to grow.",
      look: "hot",
      heat: salamamba.stuck,
      figure: perGame,
    },
    {
      name: "Lost",
      legend: "Where her head lay at the end of the lost games.",
      look: "hot",
      heat: salamamba.lost_at,
      figure: ofLosses,
    },
    {
      name: "Tokens",
      legend: "The share of games in which she collected the token on each space.",
      look: "warm",
      heat: reached,
      figure: ofGames,
      spelled: true,
    },
  ];
}

const warmestNamed = 3;

export class HeatMap {
  readonly element: HTMLElement;
  private readonly buttons = h("div", { class: "row", role: "group", "aria-label": "What the board shows" });
  private readonly mat = h("div", { class: "mat", id: "heat-map" });
  private readonly legend = h("p", { class: "muted small" });
  private readonly layer = svg("g", { class: "heat" });
  private opening?: Opening;
  private drawn = "";
  private views: View[] = [];
  private chosen = 0;

  constructor() {
    this.element = h(
      "section",
      { class: "stack tight", "aria-label": "Heat map" },
      this.buttons,
      this.mat,
      this.legend,
    );
  }

  show(revision: number, result: Result): void {
    this.views = viewsOf(result);
    if (this.buttons.childElementCount === 0)
      fill(
        this.buttons,
        this.views.map((view, index) => this.button(view, index)),
      );
    const path = `${scenarioPath}/opening${query({ revision, variant: result.variant })}`;
    if (path === this.drawn) this.draw();
    else this.load(path).catch(showError);
  }

  private button({ name }: View, index: number): HTMLElement {
    const onclick = () => {
      this.chosen = index;
      this.draw();
    };
    return h("button", { type: "button", class: "button small", onclick }, name);
  }

  private async load(path: string): Promise<void> {
    this.drawn = path;
    const opening = await api.get<Opening>(path);
    if (path !== this.drawn) return;
    this.opening = opening;
    const board = parseSvg(opening.board);
    board.append(this.layer);
    fill(this.mat, board);
    this.draw();
  }

  private draw(): void {
    const view = this.views[this.chosen];
    if (!view || !this.opening) return;
    for (const [index, button] of [...this.buttons.children].entries()) {
      button.setAttribute("aria-pressed", String(index === this.chosen));
    }
    const { cell, centres } = this.opening.geometry;
    const cells = Object.entries(view.heat).sort(([, a], [, b]) => b - a);
    const most = Math.max(1, cells[0]?.[1] ?? 0);
    // Warmth is a spot's size as well as its colour.
    const spots = cells.map(([name, count]) => {
      const at = centres[name];
      const warmth = count / most;
      const radius = view.spelled ? 0.5 : 0.1 + 0.38 * Math.sqrt(warmth);
      return (
        at &&
        svg(
          "g",
          {
            transform: `translate(${at.x} ${at.y})`,
            class: view.spelled ? (warmth < 0.25 ? "rare" : "spelled") : view.look,
          },
          svg("title", null, `${name}: ${view.figure(count)}`),
          svg("circle", { r: cell * radius, "fill-opacity": view.spelled ? 1 : 0.3 + 0.5 * warmth }),
          view.spelled && svg("text", { y: cell * 0.12, "font-size": cell * 0.34 }, view.figure(count)),
        )
      );
    });
    fill(this.layer, spots);
    const named = view.spelled ? cells.slice(-warmestNamed).reverse() : cells.slice(0, warmestNamed);
    const list = named.map(([name, count]) => `${name} (${view.figure(count)})`).join(", ");
    const extremes = `${view.spelled ? "Least" : "Most"}: ${list}, of ${whole(cells.length)} places.`;
    this.legend.textContent = `${view.legend} ${cells.length > 0 ? extremes : "That never happened."}`;
  }
}
