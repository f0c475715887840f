// What the section tools do to a scenario.

import { type Cell, cellName, inside, minus, parseSpot, spotName } from "./cells";
import { type Dict, dict, isDict, isList, type Json, set, setOrDrop } from "./json";
import { keyFor, keysEverywhere } from "./keys";
import { findSection, hasCell, layBeside, type Passage, passageBody, passageName, type Section } from "./sections";
import { type Frame, GROUND, type Grid, LOG, mapText, paint, reframe } from "./terrain";

export const withGrid = (view: Dict, { id }: Section, grid: Grid): Dict =>
  set(view, ["sections", id, "map"], mapText(grid));

export const withSpaces = (view: Dict, { id }: Section, spaces: readonly Cell[]): Dict =>
  setOrDrop(view, ["sections", id, "spaces"], spaces.map(cellName));

const withPassages = (view: Dict, { id }: Section, passages: readonly Passage[]): Dict =>
  setOrDrop(view, ["sections", id, "passages"], passages.map(passageName));

/** Paints cells. A passage that is painted over goes as a whole, as half a log would be no use. */
export function paintCells(view: Dict, section: Section, cells: readonly Cell[], sign: string): Dict {
  const isBroken = (passage: Passage) => sign !== LOG && passageBody(passage).some((cell) => hasCell(cells, cell));
  const broken = section.passages.filter(isBroken);
  const cleared = paint(section.grid, broken.flatMap(passageBody), GROUND);
  const painted = withGrid(view, section, paint(cleared, cells, sign));
  if (broken.length === 0) return painted;
  return withPassages(
    painted,
    section,
    section.passages.filter((passage) => !broken.includes(passage)),
  );
}

export function eraseCells(view: Dict, section: Section, cells: readonly Cell[]): Dict {
  const spaces = section.spaces.filter((space) => !hasCell(cells, space));
  const cleared = paintCells(view, section, cells, GROUND);
  return spaces.length < section.spaces.length ? withSpaces(cleared, section, spaces) : cleared;
}

/** Lays a log between two mouths, in place of whatever lay there. */
export function addPassage(view: Dict, section: Section, passage: Passage): Dict {
  const cleared = paintCells(view, section, [passage.from, ...passageBody(passage), passage.to], GROUND);
  const { grid, passages } = findSection(cleared, section.id) ?? section;
  return withPassages(withGrid(cleared, section, paint(grid, passageBody(passage), LOG)), section, [
    ...passages,
    passage,
  ]);
}

export function removePassage(view: Dict, section: Section, passage: Passage): Dict {
  const cleared = withGrid(view, section, paint(section.grid, passageBody(passage), GROUND));
  return withPassages(
    cleared,
    section,
    section.passages.filter((other) => other !== passage),
  );
}

export const newSectionId = (document: Dict, name: string): string =>
  keyFor(
    name,
    ["sections", "layout", "bags"].flatMap((home) => keysEverywhere(document, home)),
    "section",
  );

/** Adds a section, given as in the file, and lays it on the table. */
export function addSection(view: Dict, id: string, name: string, fields: Dict): Dict {
  const section = set(new Map([...dict({ name }), ...fields]), ["name"], name);
  return layBeside(set(view, ["sections", id], section), id);
}

/** Removes a section with its place on the table and its bag. */
export const removeSection = (view: Dict, id: string): Dict =>
  ["sections", "layout", "bags"].reduce((changed, key) => set(changed, [key, id], undefined), view);

/** Cuts or extends a section to frame. Whatever stood on its cells stays on the same ground. */
export function resizeSection(view: Dict, id: string, frame: Frame): Dict {
  const section = findSection(view, id);
  if (!section) return view;
  const shift = (cell: Cell) => minus(cell, frame);
  const kept = (cell: Cell) => inside(shift(cell), frame);
  const cut = section.passages.filter(({ from, to }) => !kept(from) || !kept(to));
  const passages = section.passages
    .filter((passage) => !cut.includes(passage))
    .map(({ from, to }) => ({ from: shift(from), to: shift(to) }));
  let changed = withGrid(view, section, reframe(paint(section.grid, cut.flatMap(passageBody), GROUND), frame));
  changed = withSpaces(changed, section, section.spaces.filter(kept).map(shift));
  changed = withPassages(changed, section, passages);
  return moveSpots(changed, id, (cell) => (kept(cell) ? shift(cell) : undefined));
}

const keysWithSpots = ["placed", "start", "exits", "portals", "goal", "rules", "tokens"];
const spotInText = /\S+\.[a-z]+\d+\b/gi;

/** Rewrites every mention of a section's cells, and drops those whose cell is gone. */
function moveSpots(view: Dict, id: string, move: (cell: Cell) => Cell | undefined): Dict {
  const inText = (text: string): string | undefined => {
    let gone = false;
    const moved = text.replace(spotInText, (name) => {
      const spot = parseSpot(name);
      if (spot?.section !== id) return name;
      const cell = move(spot.cell);
      gone ||= !cell;
      return cell ? spotName({ ...spot, cell }) : name;
    });
    return gone ? undefined : moved;
  };
  const inValue = (value: Json): Json | undefined => {
    if (typeof value === "string") return inText(value);
    if (isList(value)) return value.map(inValue).filter((item) => item !== undefined);
    if (!isDict(value)) return value;
    const fields = [...value].map(([key, field]) => [inText(key), inValue(field)] as const);
    return new Map(fields.filter((field): field is [string, Json] => !field.includes(undefined)));
  };
  return keysWithSpots.reduce((changed, key) => {
    const value = view.get(key);
    return value === undefined ? changed : set(changed, [key], inValue(value));
  }, view);
}

/** The cells of a section that the rest of the scenario names, each with the key that it is under. */
export function spotsIn(view: Dict, id: string): { key: string; cell: Cell }[] {
  return keysWithSpots.flatMap((key) => {
    const cells: Cell[] = [];
    moveSpots(dict({ [key]: view.get(key) }), id, (cell) => {
      cells.push(cell);
      return cell;
    });
    return cells.map((cell) => ({ key, cell }));
  });
}
