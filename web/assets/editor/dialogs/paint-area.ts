// Painting an area, and picking a rectangle, on the table.

import { formDialog, openDialog } from "../../lib/dialog";
import { t } from "../../lib/messages";
import type { View } from "../../lib/view";
import { describeOnTable, region, table } from "../board/drawing";
import { type Gesture, type Press, Surface } from "../board/surface";
import { asRectangles, cellsOfPlace, rectangleName } from "../model/areas";
import { type Cell, line, nearestInside, type Spot, spotName } from "../model/cells";
import { type Dict, set, textsAt } from "../model/json";
import { bounds, frameOf, inSection, laidOut, sectionUnder } from "../model/sections";
import { draft } from "../session/draft";
import { hint } from "../ui/controls";

function tableSurface(surface: Surface, view: Dict, press: (press: Press) => Gesture | undefined, layer: View): View {
  const frame = bounds(laidOut(view).map(frameOf));
  const describe = (cell: Cell) => describeOnTable(view, cell);
  return surface.view({ label: t("The board"), frame, margin: 1, describe, press }, table(view), layer);
}

/** Resolves to the area's new cells and rectangles. */
export function paintArea(title: string, key: string): Promise<string[] | undefined> {
  const view = set(draft.view, ["areas", key], undefined);
  const sections = laidOut(view);
  const surface = new Surface();
  let painted = new Map(
    textsAt(draft.view, "areas", key)
      .flatMap(cellsOfPlace)
      .map((spot) => [spotName(spot), spot]),
  );
  const spotAt = (cell: Cell): Spot | undefined => {
    const section = sectionUnder(sections, cell);
    return section && { section: section.id, cell: inSection(section, cell) };
  };
  const press = ({ cell }: Press): Gesture => {
    const [before, first] = [new Map(painted), spotAt(cell)];
    const rubsOut = first !== undefined && painted.has(spotName(first));
    let from = cell;
    const move = (to: Cell) => {
      for (const spot of line(from, to).flatMap((crossed) => spotAt(crossed) ?? [])) {
        if (rubsOut) painted.delete(spotName(spot));
        else painted.set(spotName(spot), spot);
      }
      from = to;
    };
    const cancel = () => {
      painted = before;
    };
    move(cell);
    return { move, cancel };
  };
  const body = () => [
    hint(t("Drag over cells to paint them. Begin on a painted one to rub out.")),
    tableSurface(surface, view, press, region(sections, [...painted.values()])),
  ];
  const action = () => {
    if (painted.size === 0) throw new Error(t("Paint at least one cell first."));
    return asRectangles([...painted.values()]);
  };
  return formDialog({ title, confirm: t("Done##with painting"), wide: true, body, action });
}

/** Asks for a cell, or a rectangle within one section. */
export function pickCells(present: string): Promise<string | undefined> {
  const { view } = draft;
  const sections = laidOut(view);
  const surface = new Surface();
  const body = (answer: (place: string) => void) => {
    const press = ({ cell }: Press): Gesture | undefined => {
      const section = sectionUnder(sections, cell);
      if (!section) return undefined;
      const upTo = (to: Cell) =>
        rectangleName(section.id, inSection(section, cell), nearestInside(inSection(section, to), section.grid));
      return { preview: (to) => region(sections, cellsOfPlace(upTo(to))), end: (to) => answer(upTo(to)) };
    };
    return tableSurface(surface, view, press, !surface.busy && region(sections, cellsOfPlace(present)));
  };
  return openDialog({ title: t("Click a cell, or drag a rectangle"), wide: true, cancel: t("Cancel"), body });
}
