// Cells are named as in a spreadsheet: A1 at the top left, north up.

import { t } from "../../lib/messages";

export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Clockwise, so that a quarter turn is the next one. */
export const directions = ["N", "E", "S", "W"] as const;
export type Direction = (typeof directions)[number];

export const directionNames: Record<Direction, string> = {
  N: t("north##the way that something faces"),
  E: t("east##the way that something faces"),
  S: t("south##the way that something faces"),
  W: t("west##the way that something faces"),
};

const steps: Record<Direction, Cell> = {
  N: { x: 0, y: -1 },
  E: { x: 1, y: 0 },
  S: { x: 0, y: 1 },
  W: { x: -1, y: 0 },
};

export const plus = (a: Cell, b: Cell): Cell => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Cell, b: Cell): Cell => ({ x: a.x - b.x, y: a.y - b.y });
export const step = (cell: Cell, direction: Direction): Cell => plus(cell, steps[direction]);
export const same = (a: Cell | undefined, b: Cell | undefined): boolean => !!a && a.x === b?.x && a.y === b.y;
export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

export const inside = ({ x, y }: Cell, size: Size): boolean => x >= 0 && y >= 0 && x < size.width && y < size.height;

export const nearestInside = ({ x, y }: Cell, size: Size): Cell => ({
  x: clamp(x, 0, size.width - 1),
  y: clamp(y, 0, size.height - 1),
});

export function turned(direction: Direction, quarters: number): Direction {
  return directions[(directions.indexOf(direction) + quarters) & 3] ?? direction;
}

/** The direction in which to lies from from, along whichever axis is the longer. */
export function heading(from: Cell, to: Cell): Direction {
  const { x, y } = minus(to, from);
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? "W" : "E";
  return y < 0 ? "N" : "S";
}

export const turnedSize = (size: Size, quarters: number): Size =>
  quarters & 1 ? { width: size.height, height: size.width } : { width: size.width, height: size.height };

/** Where a cell of a grid of this size lies once the grid is turned clockwise. */
export function turnedCell(cell: Cell, size: Size, quarters: number): Cell {
  if ((quarters & 3) === 0) return cell;
  return turnedCell({ x: size.height - 1 - cell.y, y: cell.x }, turnedSize(size, 1), quarters - 1);
}

export function columnName(x: number): string {
  const letter = String.fromCharCode(65 + (x % 26));
  return x < 26 ? letter : columnName(Math.floor(x / 26) - 1) + letter;
}

export const cellName = ({ x, y }: Cell): string => `${columnName(x)}${y + 1}`;

export function parseCell(name: string): Cell | undefined {
  const [, letters, digits] = /^([A-Z]{1,2})(\d{1,3})$/.exec(name.trim().toUpperCase()) ?? [];
  if (!letters || !digits) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { x: column - 1, y: Number(digits) - 1 };
}

/** A cell in a section's own frame, with a facing where one matters: "glade.A3 E". */
export interface Spot {
  readonly section: string;
  readonly cell: Cell;
  readonly facing?: Direction | undefined;
}

export function spotName({ section, cell, facing }: Spot): string {
  return `${section}.${cellName(cell)}${facing ? ` ${facing}` : ""}`;
}

export function parseSpot(text: string): Spot | undefined {
  const [, section, name = "", letter] = /^(\S+)\.([a-z]+\d+)(?:\s+([nesw]))?$/i.exec(text.trim()) ?? [];
  const cell = parseCell(name);
  const facing = directions.find((direction) => direction === letter?.toUpperCase());
  return section && cell ? { section, cell, facing } : undefined;
}

/** The cells from one to another, both included, so that a quick stroke leaves no gaps. */
export function line(from: Cell, to: Cell): Cell[] {
  const { x, y } = minus(to, from);
  const length = Math.max(Math.abs(x), Math.abs(y));
  if (length === 0) return [from];
  return range(length + 1).map((i) => plus(from, { x: Math.round((x * i) / length), y: Math.round((y * i) / length) }));
}

export function rectangle(a: Cell, b: Cell): Cell[] {
  const columns = range(Math.abs(a.x - b.x) + 1, Math.min(a.x, b.x));
  return range(Math.abs(a.y - b.y) + 1, Math.min(a.y, b.y)).flatMap((y) => columns.map((x) => ({ x, y })));
}

export const range = (count: number, first = 0): number[] => Array.from({ length: count }, (_, i) => first + i);
