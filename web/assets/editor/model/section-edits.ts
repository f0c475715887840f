// What the section tools do to a scenario.

import { type Cell, cellName } from "./cells";
import { type Dict, dict, set, setOrDrop } from "./json";
import { keyFor, keysEverywhere } from "./keys";
import { findSection, hasCell, type Passage, passageBody, passageName, type Section } from "./sections";
import { GROUND, type Grid, LOG, mapText, paint } from "./terrain";

const withGrid = (view: Dict, { id }: Section, grid: Grid): Dict => set(view, ["sections", id, "map"], mapText(grid));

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

/** Adds a section, given as in the file. */
export const addSection = (view: Dict, id: string, name: string, fields: Dict): Dict =>
  set(view, ["sections", id], set(new Map([...dict({ name }), ...fields]), ["name"], name));
