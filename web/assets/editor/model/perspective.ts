// A photo of a board is rarely taken square on. Its four corners are enough to straighten it.

import type { Cell as Point } from "./cells";

/** Top left, top right, bottom right and bottom left, as fractions of the photo's width and height. */
export type Corners = readonly [Point, Point, Point, Point];

/** Returns the projection that takes the unit square onto the corners. */
export function projection([a, b, c, d]: Corners): (u: number, v: number) => Point {
  const skew = { x: a.x - b.x + c.x - d.x, y: a.y - b.y + c.y - d.y };
  const determinant = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y) || Number.EPSILON;
  const g = (skew.x * (d.y - c.y) - (d.x - c.x) * skew.y) / determinant;
  const h = ((b.x - c.x) * skew.y - skew.x * (b.y - c.y)) / determinant;
  return (u, v) => {
    const depth = g * u + h * v + 1 || Number.EPSILON;
    return {
      x: ((b.x - a.x + g * b.x) * u + (d.x - a.x + h * d.x) * v + a.x) / depth,
      y: ((b.y - a.y + g * b.y) * u + (d.y - a.y + h * d.y) * v + a.y) / depth,
    };
  };
}
