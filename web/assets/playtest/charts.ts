/** The report's pictures. Each has its numbers in words too, so that none depends on colour or on sight. */

import type { PlaytestRate, PlaytestSpread } from "../lib/api-types";
import { t } from "../lib/messages";
import { percent, whole } from "../lib/numbers";
import { h, type View } from "../lib/view";

/** Lays an element along a track, from one share of it to another. */
function span(look: string, from: number, to: number): View {
  return h("span", { class: look, css: { left: `${100 * from}%`, width: `${100 * (to - from)}%` } });
}

export const note = (text: string): View => h("p.muted.small", {}, text);

/** A win rate as a snake, with a bracket for its interval. */
export function rateBar(rate: PlaytestRate, look = ""): View {
  return [
    h(
      "span",
      { class: `track ${look}`, "aria-hidden": true },
      span("fill snake", 0, rate.win_rate),
      span("interval", rate.win_rate_low, rate.win_rate_high),
    ),
    h(
      "span.figure",
      {},
      h("strong", {}, percent(rate.win_rate)),
      h("small", {}, ` ${Math.floor(100 * rate.win_rate_low)}–${Math.ceil(100 * rate.win_rate_high)}`),
    ),
  ];
}

export const ratedList = (...rows: View[]): View => h("ul.bars.rated.plain-list", {}, rows);

export const ratedRow = (name: View, rate: PlaytestRate, look = ""): View =>
  h("li", {}, h("span", {}, name), rateBar(rate, look));

export interface Row {
  name: View;
  /** How much of the track it fills, from 0 to 1. */
  share: number;
  /** A second, paler part that follows the first. */
  more?: number;
  /** The figure beside it, if that is not the share. */
  figure?: string;
  note?: string;
}

export function bars(rows: Row[], look = ""): View {
  const row = ({ name, share, more = 0, figure, note }: Row) =>
    h(
      "li",
      {},
      h("span", {}, name),
      h(
        "span.track",
        { "aria-hidden": true },
        span("fill", 0, share),
        more > 0 && span("fill pale", share, Math.min(1, share + more)),
      ),
      h("span.figure", {}, figure ?? percent(share)),
      note && h("small", {}, note),
    );
  return h("ul", { class: `bars plain-list ${look}` }, rows.map(row));
}

/** Says so many of what a histogram counts. */
export type Unit = (count: number) => string;

export const gameCount: Unit = (games) => t("{games, plural, one {# game} other {{games, number} games}}", games);

const plot = { width: 320, height: 92, foot: 18 };

/** How a number varied. With split, the games that were not won are the paler top of each bar. */
export function histogram(spread: PlaytestSpread, unit: Unit, look = "", split = false): View {
  if (spread.games === 0) return h("p.muted", {}, t("There were no such games."));
  const most = Math.max(...spread.bars.map((bar) => bar.games));
  const step = plot.width / Math.max(spread.bars.length, 6);
  const labelEvery = Math.ceil(spread.bars.length / 8);
  const columns = spread.bars.map(({ from, to, games, wins = 0 }, index) => {
    const part = (count: number, name: string) => {
      const height = (count / most) * plot.height;
      return h("rect", { class: name, x: index * step + 1, y: plot.height - height, width: step - 2, height, rx: 2 });
    };
    const range = from === to ? whole(from) : t("{from, number} to {to, number}", from, to);
    return h(
      "g",
      {},
      h("title", {}, `${range}: ${gameCount(games)}`),
      split ? [part(games, "pale"), part(wins, "")] : part(games, ""),
      index % labelEvery === 0 && h("text", { x: (index + 0.5) * step, y: plot.height + 14 }, whole(from)),
    );
  });
  const { median, low, high } = spread;
  const summary =
    low === high
      ? t("{median} in at least eight of ten.", unit(median))
      : t("Typically {median}; eight in ten from {low, number} to {high, number}.", unit(median), low, high);
  const viewBox = `-6 0 ${plot.width + 12} ${plot.height + plot.foot}`;
  return [
    h("svg", { class: `histogram ${look}`, viewBox, "aria-hidden": true }, columns),
    h("p.muted.small", {}, summary),
  ];
}

export function chart(title: string, ...content: View[]): View {
  return h("section.card.stack.tight", {}, h("h3", {}, title), content);
}
