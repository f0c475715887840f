// A piece's shape has one letter per cell, for the way the snake leaves that cell.

import { t } from "../../lib/messages";
import { type Cell, type Direction, directions, same, step, turned } from "./cells";

export const maxPieceCells = 12;

const quarterTurns = new Map([
  ["S", 0],
  ["R", 1],
  ["L", 3],
]);

/** The cells of a piece entered from the west at 0,0, followed by the cell of the head. */
export function trace(shape: string): { cells: Cell[]; facing: Direction } {
  let cell: Cell = { x: 0, y: 0 };
  let facing: Direction = "E";
  const cells = [cell];
  for (const letter of shape) {
    facing = turned(facing, quarterTurns.get(letter) ?? 0);
    cell = step(cell, facing);
    cells.push(cell);
  }
  return { cells, facing };
}

export const tailCell: Cell = { x: -1, y: 0 };

/** Leads the head to cell: one step further, or back along the piece. Any other cell changes nothing. */
export function leadTo(shape: string, cell: Cell): string {
  const { cells, facing } = trace(shape);
  const back = cells.findIndex((other) => same(other, cell));
  if (back >= 0) return shape.slice(0, back);
  const head = cells.at(-1);
  if (!head || same(cell, tailCell) || shape.length === maxPieceCells) return shape;
  const direction = directions.find((way) => same(step(head, way), cell));
  const [letter = ""] = [...quarterTurns].find(([, quarters]) => turned(facing, quarters) === direction) ?? [];
  return shape + letter;
}

/** Pieces can be flipped and turned end for end. */
export function sameShape(a: string, b: string): boolean {
  const flipped = a.replace(/[LR]/g, (letter) => (letter === "L" ? "R" : "L"));
  return [a, flipped].some((shape) => shape === b || [...shape].reverse().join("") === b);
}

const turnWords = new Map([
  ["S", t("straight##no bend")],
  ["L", t("left##a bend")],
  ["R", t("right##a bend")],
]);

export const shapeWords = (shape: string): string =>
  [...shape].map((letter) => turnWords.get(letter) ?? letter).join(", ");
