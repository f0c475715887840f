// A section's map as rows of signs, and the painting tools' work on it.

import { t } from "../../lib/messages";
import { type Cell, directions, inside, range, type Size, step } from "./cells";
import { type Dict, keysAt, textAt } from "./json";
import { thingName, thingPicture } from "./things";

export const GROUND = ".";
export const WATER = "~";
export const LOG = "=";
export const DOOR = "D";
export const NO_BOARD = "_";

/** The most cells along one side of a board. */
export const maxSide = 128;

export interface Terrain {
  readonly sign: string;
  readonly name: string;
  readonly meaning: string;
  /** Its word in the names of the art. */
  readonly art: string;
  readonly own?: { readonly picture: string; readonly like: string; readonly colour: string };
}

const obstacle = t("An obstacle: only a balloon or a jug gets the snake over it.");

export const terrains: readonly Terrain[] = [
  { sign: GROUND, art: "ground", name: t("Ground"), meaning: t("The snake may lie on it.") },
  { sign: "T", art: "tree", name: t("Tree"), meaning: obstacle },
  { sign: "~", art: "water", name: t("Water"), meaning: obstacle },
  { sign: "o", art: "stone", name: t("Stone"), meaning: obstacle },
  { sign: "F", art: "furniture", name: t("Furniture"), meaning: obstacle },
  { sign: "#", art: "wall", name: t("Wall"), meaning: t("Nothing gets the snake over it.") },
  { sign: DOOR, art: "door", name: t("Door"), meaning: t("Closed until a house rule opens it.") },
  {
    sign: LOG,
    art: "passage",
    name: t("Log##a hollow tree trunk"),
    meaning: t("The body of a passage. The Passage tool gives it mouths."),
  },
  {
    sign: NO_BOARD,
    art: "none",
    name: t("No board"),
    meaning: t("A hole in the section, for shapes that are not rectangles."),
  },
];

const meanings = new Map([
  ["ground", t("The snake may lie on it.")],
  ["obstacle", obstacle],
  ["wall", t("Nothing gets the snake over it.")],
]);

const patchColours = ["#e3c79b", "#dcecf5", "#f3d5e0", "#e2d9f2", "#fbeeb4", "#cfe8dc"];

const read = new WeakMap<Dict, Terrain[]>();

/** The built-in terrains, then the scenario's own. One of those has the art of the terrain that it is like. */
export function terrainsOf(view: Dict): Terrain[] {
  const own = (key: string, index: number): Terrain => {
    const like = textAt(view, "terrains", key, "like").toLowerCase() || "ground";
    return {
      sign: textAt(view, "terrains", key, "sign"),
      name: thingName(view, "terrain", key),
      meaning: meanings.get(like) ?? "",
      art: like === "wall" ? "wall" : "ground",
      own: {
        picture: thingPicture(view, "terrain", key),
        like,
        colour: patchColours[index % patchColours.length] ?? "",
      },
    };
  };
  const all = read.get(view) ?? [
    ...terrains,
    ...keysAt(view, "terrains")
      .map(own)
      .filter(({ sign }) => sign.length === 1),
  ];
  read.set(view, all);
  return all;
}

export const findTerrain = (known: readonly Terrain[], sign: string): Terrain | undefined =>
  known.find((kind) => kind.sign === sign) ?? known.find((kind) => kind.sign.toLowerCase() === sign.toLowerCase());

export const terrainName = (known: readonly Terrain[], sign: string): string =>
  findTerrain(known, sign)?.name ?? t("Unknown");

/** A letter for a new terrain that no view has: one of its name's, if possible. */
export function freeSign(views: readonly Dict[], name: string): string | undefined {
  const letters = `${name.toLowerCase().replace(/[^a-z]/g, "")}abcdefghijklmnopqrstuvwxyz`;
  return [...letters].find((letter) => views.every((view) => !findTerrain(terrainsOf(view), letter)));
}

export interface Grid extends Size {
  readonly rows: readonly string[];
}

const gridOf = (rows: readonly string[]): Grid => ({ rows, width: rows[0]?.length ?? 0, height: rows.length });

/** Reads a map, however ragged, as a rectangle that can be painted on. */
export function parseMap(map: string): Grid {
  const rows = map
    .split("\n")
    .map((row) => row.replace(/\s/g, "").slice(0, maxSide))
    .filter((row) => row !== "")
    .slice(0, maxSide);
  const width = Math.max(1, ...rows.map((row) => row.length));
  return gridOf((rows.length > 0 ? rows : [""]).map((row) => row.padEnd(width, GROUND)));
}

export const mapText = (grid: Grid): string => `${grid.rows.join("\n")}\n`;

export const blankGrid = ({ width, height }: Size): Grid => gridOf(range(height).map(() => GROUND.repeat(width)));

export const signAt = (grid: Grid, { x, y }: Cell): string => grid.rows[y]?.[x] ?? NO_BOARD;

export function paint(grid: Grid, cells: readonly Cell[], sign: string): Grid {
  const rows = grid.rows.map((row) => [...row]);
  for (const cell of cells) {
    if (inside(cell, grid)) rows[cell.y]?.splice(cell.x, 1, sign);
  }
  return gridOf(rows.map((row) => row.join("")));
}

/** The cells of one terrain that touch start by their sides. */
export function region(grid: Grid, start: Cell): Cell[] {
  const sign = signAt(grid, start);
  const seen = new Set([start.y * grid.width + start.x]);
  const cells = [start];
  for (const cell of cells) {
    for (const next of directions.map((direction) => step(cell, direction))) {
      const index = next.y * grid.width + next.x;
      if (!inside(next, grid) || seen.has(index) || signAt(grid, next) !== sign) continue;
      seen.add(index);
      cells.push(next);
    }
  }
  return cells;
}

/** A rectangle of cells, by its top left corner. */
export interface Frame extends Cell, Size {}
