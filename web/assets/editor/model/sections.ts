// Sections as the panels see them, and how they lie on the table.

import {
  type Cell,
  cellName,
  inside,
  line,
  minus,
  parseCell,
  plus,
  type Spot,
  same,
  turned,
  turnedCell,
  turnedSize,
} from "./cells";
import { asNumber, type Dict, dict, get, keysAt, set, textAt, textsAt } from "./json";
import { nameOf } from "./names";
import { type Frame, type Grid, NO_BOARD, parseMap, signAt, type Terrain, terrainsOf } from "./terrain";

export interface Passage {
  readonly from: Cell;
  readonly to: Cell;
}

export interface Section {
  readonly id: string;
  readonly name: string;
  readonly theme: string;
  readonly back: string;
  readonly grid: Grid;
  /** What the signs of its map stand for. */
  readonly terrains: readonly Terrain[];
  readonly spaces: readonly Cell[];
  readonly passages: readonly Passage[];
  readonly onTable: boolean;
  readonly at: Cell;
  /** Quarter turns, clockwise. */
  readonly quarters: number;
}

const origin: Cell = { x: 0, y: 0 };
const read = new WeakMap<Dict, Section[]>();

export function sectionsOf(view: Dict): Section[] {
  const sections = read.get(view) ?? keysAt(view, "sections").map((id) => readSection(view, id));
  read.set(view, sections);
  return sections;
}

export const findSection = (view: Dict, id: string): Section | undefined =>
  sectionsOf(view).find((section) => section.id === id);

export const sectionName = (view: Dict, id: string): string => findSection(view, id)?.name ?? id;

export const laidOut = (view: Dict): Section[] => sectionsOf(view).filter((section) => section.onTable);

function readSection(view: Dict, id: string): Section {
  return {
    id,
    name: nameOf(view, "sections", id),
    theme: textAt(view, "sections", id, "theme"),
    back: textAt(view, "sections", id, "back"),
    grid: parseMap(textAt(view, "sections", id, "map")),
    terrains: terrainsOf(view),
    spaces: textsAt(view, "sections", id, "spaces").flatMap((name) => parseCell(name) ?? []),
    passages: textsAt(view, "sections", id, "passages").flatMap((name) => parsePassage(name) ?? []),
    onTable: get(view, ["layout", id]) !== undefined,
    at: parseCell(textAt(view, "layout", id, "at")) ?? origin,
    quarters: (asNumber(get(view, ["layout", id, "rotate"])) / 90) & 3,
  };
}

function parsePassage(name: string): Passage | undefined {
  const [from, to] = name.split("-").map(parseCell);
  return from && to ? { from, to } : undefined;
}

export const passageName = ({ from, to }: Passage): string => `${cellName(from)}-${cellName(to)}`;
export const passageBody = ({ from, to }: Passage): Cell[] => line(from, to).slice(1, -1);
export const hasCell = (cells: readonly Cell[], cell: Cell): boolean => cells.some((other) => same(other, cell));

/** The section by itself, the right way up. */
export const alone = (section: Section): Section => ({ ...section, at: origin, quarters: 0 });

export const frameOf = (section: Section): Frame => ({ ...section.at, ...turnedSize(section.grid, section.quarters) });

export const onTable = (section: Section, cell: Cell): Cell =>
  plus(section.at, turnedCell(cell, section.grid, section.quarters));

export const inSection = (section: Section, cell: Cell): Cell =>
  turnedCell(minus(cell, section.at), frameOf(section), -section.quarters & 3);

/** A spot as it lies on the table: it turns with its section. */
export function locate(sections: readonly Section[], spot: Spot): Spot | undefined {
  const section = sections.find(({ id }) => id === spot.section);
  if (!section) return undefined;
  return { ...spot, cell: onTable(section, spot.cell), facing: spot.facing && turned(spot.facing, section.quarters) };
}

/** The topmost section that covers a cell of the table. */
export const sectionUnder = (sections: readonly Section[], cell: Cell): Section | undefined =>
  sections.findLast((section) => {
    const own = inSection(section, cell);
    return inside(own, section.grid) && signAt(section.grid, own) !== NO_BOARD;
  });

export function bounds(frames: readonly Frame[]): Frame {
  if (frames.length === 0) return { ...origin, width: 0, height: 0 };
  const x = Math.min(...frames.map((frame) => frame.x));
  const y = Math.min(...frames.map((frame) => frame.y));
  const right = Math.max(...frames.map((frame) => frame.x + frame.width));
  const bottom = Math.max(...frames.map((frame) => frame.y + frame.height));
  return { x, y, width: right - x, height: bottom - y };
}

export const widened = (frame: Frame, margin: number): Frame => ({
  x: frame.x - margin,
  y: frame.y - margin,
  width: frame.width + 2 * margin,
  height: frame.height + 2 * margin,
});

const overlap = (a: Frame, b: Frame): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/**
 * Lays a section to the right of the others, or below them once the table has grown long.
 * It keeps clear of the sections of every view that it will show in.
 */
export function layBeside(view: Dict, id: string, reached: readonly Dict[]): Dict {
  const section = findSection(view, id);
  if (!section) return view;
  const { width, height } = section.grid;
  const frames = laidOut(view).map(frameOf);
  const taken = reached.flatMap((other) => laidOut(other).filter((laid) => laid.id !== id)).map(frameOf);
  const [table, all] = [bounds(frames), bounds(taken)];
  const last = frames.at(-1) ?? table;
  const beside = { x: last.x + last.width, y: last.y };
  const below = { x: table.x, y: table.y + table.height };
  const hasRoom = beside.x < table.x + Math.max(table.width, 2 * width - 1);
  const isFree = (at: Cell) => !taken.some((frame) => overlap(frame, { ...at, width, height }));
  const at = (hasRoom ? [beside, below] : [below, beside]).find(isFree) ?? { x: table.x, y: all.y + all.height };
  return set(view, ["layout", id], dict({ at: cellName(at) }));
}
