/** Tells apart the ways that end on one cell, for those who cannot read "EEN". */

import { h, type View } from "../lib/view";
import type { Choice } from "./types";

const tints = 6;
const steps: Record<string, [number, number]> = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/** The class that gives a way the same colour on the board and on its button. */
export function tintOf(index: number): string {
  return `tint-${index % tints}`;
}

/** A small picture of a grow's way, from the head to its end. */
export function sketch({ action, piece }: Choice, tint: string): View {
  const path = action.split(" ")[1] ?? "";
  if (piece === undefined || !/^[NESW]+$/.test(path)) return undefined;
  const [xs, ys] = [[0], [0]];
  for (const letter of path) {
    const [x = 0, y = 0] = steps[letter] ?? [];
    xs.push((xs.at(-1) ?? 0) + x);
    ys.push((ys.at(-1) ?? 0) + y);
  }
  const span = (all: number[]) => Math.max(...all) - Math.min(...all);
  const side = Math.max(span(xs), span(ys), 2) + 1;
  const corner = (all: number[]) => Math.min(...all) - (side - span(all)) / 2;
  return h(
    "svg.sketch",
    { class: tint, viewBox: `${corner(xs)} ${corner(ys)} ${side} ${side}`, "aria-hidden": true },
    h("polyline", { points: xs.map((x, i) => `${x},${ys[i]}`).join(" ") }),
    h("circle", { cx: xs.at(-1), cy: ys.at(-1), r: 0.38 }),
  );
}
