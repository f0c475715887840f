/** The arithmetic of the camera, in the units of the board's drawing. */

import { distance } from "./route";
import type { Point } from "./types";

export interface Size {
  width: number;
  height: number;
}

/** The least distance between two of some points. */
export function narrowestGap(points: Point[]): number {
  let least = Number.POSITIVE_INFINITY;
  for (const [i, a] of points.entries()) {
    for (const b of points.slice(0, i)) least = Math.min(least, distance(a, b));
  }
  return least;
}

/** The middle of a window that shows the first of some points, and as many of those nearest to it as fit. */
export function middleFor([first = { x: 0, y: 0 }, ...others]: Point[], room: Size): Point {
  let [low, high] = [first, first];
  for (const { x, y } of others.sort((a, b) => distance(a, first) - distance(b, first))) {
    const lower = { x: Math.min(low.x, x), y: Math.min(low.y, y) };
    const higher = { x: Math.max(high.x, x), y: Math.max(high.y, y) };
    if (higher.x - lower.x <= room.width && higher.y - lower.y <= room.height) [low, high] = [lower, higher];
  }
  return { x: (low.x + high.x) / 2, y: (low.y + high.y) / 2 };
}
