// Laying the sections out, and setting things on them.

import { describeOnTable, outline, table, terrain } from "../board/drawing";
import { flags } from "../board/flags";
import { ghost, place as placeMarker } from "../board/placing";
import { Surface } from "../board/surface";
import { type Cell, minus, plus, same } from "../model/cells";
import { set } from "../model/json";
import {
  bounds,
  frameOf,
  laidOut,
  layBeside,
  layDown,
  type Section,
  sectionsOf,
  sectionUnder,
  widened,
} from "../model/sections";
import { draft } from "../session/draft";
import { goTo, place } from "../session/place";
import { button, card, hint, iconButton, toggle } from "../ui/controls";
import { at } from "../ui/marks";
import type { Panel } from "../ui/panel";
import { h, type View } from "../ui/view";
import { armed, exitsCard, placedCard, portalsCard, startCard } from "./places";

const surface = new Surface();

const selected = (): Section | undefined => {
  const sections = laidOut(draft.view);
  return sections.find(({ id }) => id === place.section) ?? sections[0];
};

function rotate(section: Section | undefined): void {
  if (section)
    draft.edit("turning the section", (view) => layDown(view, { ...section, quarters: (section.quarters + 1) & 3 }));
}

function drag(from: Cell, turn: boolean) {
  const section = sectionUnder(laidOut(draft.view), from);
  if (!section) return undefined;
  goTo({ section: section.id });
  if (turn) return { tap: () => rotate(section) };
  const carried = (to: Cell): Section => ({ ...section, at: plus(section.at, minus(to, from)) });
  return {
    preview: (to: Cell) => !same(to, from) && [terrain(carried(to)), outline(frameOf(carried(to)), "selection")],
    end: (to: Cell) => same(to, from) || draft.edit("moving the section", (view) => layDown(view, carried(to))),
  };
}

function board(): View {
  const { view } = draft;
  const sections = laidOut(view);
  const { placing } = armed;
  const section = selected();
  return surface.view(
    {
      label: "The table",
      frame: widened(bounds(sections.map(frameOf)), 1),
      describe: (cell) => describeOnTable(view, cell),
      press: ({ cell, secondary }) => (placing ? placeMarker(placing, cell) : drag(cell, secondary)),
      preview: (cell) => placing && ghost(placing, cell),
    },
    table(view),
    section && !placing && outline(frameOf(section), "selected"),
    flags(sections),
  );
}

function disarm(): void {
  armed.placing = undefined;
}

function guidance(): View {
  const { placing } = armed;
  const moving = "Drag a section to move it; it snaps to the grid. R or the right button turns it.";
  const facing = placing?.kind === "token" ? "" : " Drag from it to say which way it faces.";
  return h(
    "div.row.guidance",
    {},
    button("Move sections", disarm, { icon: "move", "aria-pressed": !placing }),
    button("Turn", () => rotate(selected()), { icon: "rotate", "aria-keyshortcuts": "r" }),
    h("span.small", { role: "status" }, placing ? `Click the cell for the ${placing.kind}.${facing}` : moving),
  );
}

function sectionsCard(): View {
  const row = (section: Section) => {
    const { id, name, onTable } = section;
    const lay = (wanted: boolean) =>
      draft.edit("changing the layout", (view) =>
        wanted ? layBeside(view, id) : set(view, ["layout", id], undefined),
      );
    return h(
      "div.setting",
      at(["layout", id]),
      toggle(name, onTable, lay),
      iconButton("rotate", `Turn ${name}`, () => rotate(section), { disabled: !onTable }),
    );
  };
  return card(
    "On the table",
    [["layout"]],
    sectionsOf(draft.view).map(row),
    hint("Whatever is set on a section turns with it."),
  );
}

export const tablePanel: Panel = {
  id: "table",
  name: "Layout",
  keys: ["layout", "start", "exits", "placed", "portals"],
  main: () => [guidance(), board()],
  aside: () => [startCard(), exitsCard(), placedCard(), portalsCard(), sectionsCard()],
  shortcut(key) {
    if (key === "r") rotate(selected());
    if (key === "escape") disarm();
    return key === "r";
  },
};
