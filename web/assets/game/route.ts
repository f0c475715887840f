/** The ways that things take over a drawing. */

import type { Geometry, Point } from "./types";

/** Farther than this, nobody counts along. */
const mostCounted = 12;

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Where a part of a drawing that can move has been put. */
export function placeOf(mover: Element): Point {
  const [x = 0, y = 0] = (mover.getAttribute("transform")?.match(/-?[\d.]+/g) ?? []).map(Number);
  return { x, y };
}

/** The cell, square or space that a point lies on. */
export function cellAt({ centres, cell }: Geometry, point: Point): string | undefined {
  let [nearest, least]: [string | undefined, number] = [undefined, cell / 2];
  for (const [name, centre] of Object.entries(centres ?? {})) {
    if (distance(centre, point) < least) [nearest, least] = [name, distance(centre, point)];
  }
  return nearest;
}

/** Fills in the numbered squares between the first two, as a player counts them. A slide after that stays one leap. */
export function counted(cells: string[]): string[] {
  const [from = Number.NaN, to = Number.NaN] = cells.map(Number);
  const steps = Math.abs(to - from);
  if (!(steps > 1 && steps <= mostCounted)) return cells;
  const passed = Array.from({ length: steps }, (_, step) => String(from + step * Math.sign(to - from)));
  return [...passed, ...cells.slice(1)];
}

/** The way from one cell to another, if a step that touched some cells went it. */
export function routeOf(touched: string[], from = "", to = ""): string[] | undefined {
  const [start, end] = [touched.indexOf(from), touched.lastIndexOf(to)];
  return start === 0 && end > 0 ? counted(touched.slice(0, end + 1)) : undefined;
}
