/** The report's pictures. Each has its numbers in words too, so that none depends on colour or on sight. */

import { type Child, h, svg } from "../lib/dom";
import { counted, percent, whole } from "../lib/numbers";
import type { Rate, Spread } from "./types";

/** Lays an element along a track, from one share of it to another. */
function span(look: string, from: number, to: number): HTMLElement {
  const element = h("span", { class: look });
  element.style.left = `${100 * from}%`;
  element.style.width = `${100 * (to - from)}%`;
  return element;
}

/** A win rate as a snake, with a bracket for its interval. */
export function rateBar(rate: Rate, look = ""): Child {
  return [
    h(
      "span",
      { class: `track ${look}`, "aria-hidden": true },
      span("fill snake", 0, rate.win_rate),
      span("interval", rate.win_rate_low, rate.win_rate_high),
    ),
    h(
      "span",
      { class: "figure" },
      h("strong", null, percent(rate.win_rate)),
      h("small", null, ` ${Math.floor(100 * rate.win_rate_low)}–${Math.ceil(100 * rate.win_rate_high)}`),
    ),
  ];
}

export interface Row {
  name: Child;
  /** How much of the track it fills, from 0 to 1. */
  share: number;
  /** A second, paler part that follows the first. */
  more?: number;
  /** The figure beside it, if that is not the share. */
  figure?: string;
  note?: string;
}

export function bars(rows: Row[], look = ""): HTMLElement {
  const row = ({ name, share, more = 0, figure, note }: Row) =>
    h(
      "li",
      null,
      h("span", null, name),
      h(
        "span",
        { class: "track", "aria-hidden": true },
        span("fill", 0, share),
        more > 0 && span("fill pale", share, Math.min(1, share + more)),
      ),
      h("span", { class: "figure" }, figure ?? percent(share)),
      note && h("small", null, note),
    );
  return h("ul", { class: `bars plain-list ${look}` }, rows.map(row));
}

const plot = { width: 320, height: 92, foot: 18 };

/** How a number varied. With split, the games that were not won are the paler top of each bar. */
export function histogram(spread: Spread, noun: string, look = "", split = false): Child {
  if (spread.games === 0) return h("p", { class: "muted" }, "There were no such games.");
  const most = Math.max(...spread.bars.map((bar) => bar.games));
  const step = plot.width / Math.max(spread.bars.length, 6);
  const labelEvery = Math.ceil(spread.bars.length / 8);
  const columns = spread.bars.map(({ from, to, games, wins = 0 }, index) => {
    const part = (count: number, name: string) => {
      const height = (count / most) * plot.height;
      return svg("rect", { class: name, x: index * step + 1, y: plot.height - height, width: step - 2, height, rx: 2 });
    };
    const range = from === to ? whole(from) : `${whole(from)} to ${whole(to)}`;
    return svg(
      "g",
      null,
      svg("title", null, `${range}: ${counted(games, "game")}`),
      split ? [part(games, "pale"), part(wins, "")] : part(games, ""),
      index % labelEvery === 0 && svg("text", { x: (index + 0.5) * step, y: plot.height + 14 }, whole(from)),
    );
  });
  const summary = `Typically ${counted(spread.median, noun)}; eight in ten from ${whole(spread.low)} to ${whole(spread.high)}.`;
  const viewBox = `-6 0 ${plot.width + 12} ${plot.height + plot.foot}`;
  return [
    svg("svg", { class: `histogram ${look}`, viewBox, "aria-hidden": true }, columns),
    h("p", { class: "muted small" }, summary),
  ];
}

export function chart(title: string, ...content: Child[]): HTMLElement {
  return h("section", { class: "card stack tight" }, h("h3", null, title), content);
}
