/** The board with a heat map over it. */

import { query } from "../lib/api";
import type { DrawGeometry, PlaytestingOpening, PlaytestResult } from "../lib/api-types";
import { drawing } from "../lib/drawing";
import { getPatiently } from "../lib/jobs";
import { t } from "../lib/messages";
import { showError } from "../lib/toast";
import { cached, h, redraw, type View } from "../lib/view";
import { note } from "./charts";
import { type Measure, measuresOf } from "./measures";
import { scenarioPath } from "./page";

export class HeatMap {
  private chosen = 0;
  /** The address of the board that is wanted, and the last board that came. */
  private wanted = "";
  private opening?: PlaytestingOpening & { path: string };

  view(revision: number, result: PlaytestResult): View {
    const path = `${scenarioPath}/opening${query({ revision, variant: result.variant })}`;
    if (path !== this.wanted) this.load(path).catch(showError);
    const { opening, chosen } = this;
    const measures = measuresOf(result);
    const measure = measures[chosen];
    if (!measure) return null;
    const button = ({ name }: Measure, index: number) => {
      const onclick = () => {
        this.chosen = index;
      };
      return h("button.button.small", { type: "button", "aria-pressed": index === chosen, onclick }, name);
    };
    const board = () =>
      opening && drawing(opening.board, {}, h("g.heat", {}, opening.path === path && spots(measure, opening.geometry)));
    return h(
      "section.stack.tight",
      { "aria-label": t("Heat map") },
      h("div.row", { role: "group", "aria-label": t("What the board shows") }, measures.map(button)),
      cached([opening, result, chosen], () => [h("div.mat", { id: "heat-map" }, board()), legend(measure)]),
    );
  }

  private async load(path: string): Promise<void> {
    this.wanted = path;
    const opening = await getPatiently<PlaytestingOpening>(path);
    if (path === this.wanted) this.opening = { ...opening, path };
    redraw();
  }
}

const warmestFirst = ({ heat }: Measure) => Object.entries(heat).sort(([, a], [, b]) => b - a);

/** Warmth is a spot's size as well as its colour. */
function spots(measure: Measure, { cell, centres }: DrawGeometry): View {
  const { labelled, look, figure } = measure;
  const cells = warmestFirst(measure);
  const most = Math.max(1, cells[0]?.[1] ?? 0);
  return cells.map(([name, count]) => {
    const [at, warmth] = [centres?.[name], count / most];
    const radius = labelled ? 0.5 : 0.1 + 0.38 * Math.sqrt(warmth);
    const labelLook = warmth < 0.25 ? "rare" : "labelled";
    return (
      at &&
      h(
        "g",
        { transform: `translate(${at.x} ${at.y})`, class: labelled ? labelLook : look },
        h("title", {}, `${name}: ${figure(count)}`),
        h("circle", { r: cell * radius, "fill-opacity": labelled ? 1 : 0.3 + 0.5 * warmth }),
        labelled && h("text", { y: cell * 0.12, "font-size": cell * 0.34 }, figure(count)),
      )
    );
  });
}

function legend(measure: Measure): View {
  const mostNamed = 3;
  const cells = warmestFirst(measure);
  const named = (measure.labelled ? cells.reverse() : cells).slice(0, mostNamed);
  const list = named.map(([name, count]) => `${name} (${measure.figure(count)})`).join(", ");
  if (cells.length === 0) return note(`${measure.legend} ${t("That never happened.")}`);
  const extremes = measure.labelled
    ? t("Least: {list}, of {count, number} places.", list, cells.length)
    : t("Most: {list}, of {count, number} places.", list, cells.length);
  return note(`${measure.legend} ${extremes}`);
}
