// Setting a start, an exit, an entrance or a token by clicking on the table.

import { t } from "../../lib/messages";
import type { View } from "../../lib/view";
import {
  type Cell,
  type Direction,
  directions,
  heading,
  type Spot,
  same,
  spotName,
  step,
  turned,
} from "../model/cells";
import { type Dict, type Path, set, setOrDrop, textsAt } from "../model/json";
import { type Marker, markersOf } from "../model/markers";
import { inSection, laidOut, locate, sectionUnder } from "../model/sections";
import { draft } from "../session/draft";
import { marker } from "./drawing";
import type { Gesture } from "./surface";

/** What the next click sets. A start or an entrance has the path of its one place. */
export interface Placing extends Omit<Marker, "spot" | "path"> {
  readonly path?: Path;
}

/** An exit leads off the board, and a snake comes in from there. A second click turns what is already set. */
function naturalFacing(view: Dict, placing: Placing, cell: Cell): Direction {
  const sections = laidOut(view);
  const present = markersOf(view).find(({ path }) => String(path) === String(placing.path));
  const spot = present && locate(sections, present.spot);
  if (spot?.facing && same(spot.cell, cell)) return turned(spot.facing, 1);
  const outward = directions.findLast((direction) => !sectionUnder(sections, step(cell, direction))) ?? "W";
  return placing.kind === "exit" ? outward : turned(outward, 2);
}

function put(view: Dict, placing: Placing, spot: Spot): Dict {
  if (placing.kind === "token")
    return set(view, ["placed", spotName({ ...spot, facing: undefined })], placing.of ?? "");
  if (placing.path) return set(view, placing.path, spotName(spot));
  const others = textsAt(view, "exits").filter((exit) => exit !== spotName(spot));
  return setOrDrop(view, ["exits"], [...others, spotName(spot)]);
}

export function ghost(placing: Placing, cell: Cell, facing = naturalFacing(draft.view, placing, cell)): View {
  return (
    sectionUnder(laidOut(draft.view), cell) && marker(draft.view, { ...placing, spot: { section: "", cell, facing } })
  );
}

/** Press on the cell, and drag the way it should face. */
export function place(placing: Placing, cell: Cell): Gesture | undefined {
  const section = sectionUnder(laidOut(draft.view), cell);
  if (!section) return undefined;
  const facing = (to: Cell) => (same(to, cell) ? naturalFacing(draft.view, placing, cell) : heading(cell, to));
  return {
    preview: (to) => ghost(placing, cell, facing(to)),
    end(to) {
      const spot = {
        section: section.id,
        cell: inSection(section, cell),
        facing: turned(facing(to), -section.quarters),
      };
      draft.edit(
        t("setting the {marker, select, start {start} exit {exit} entrance {entrance} other {token}}", placing.kind),
        (view) => put(view, placing, spot),
      );
    },
  };
}
