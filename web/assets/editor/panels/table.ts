// Laying the sections out, and setting things on them.

import { t } from "../../lib/messages";
import { isTouch } from "../../lib/page";
import { h, type View } from "../../lib/view";
import { describeOnTable, outline, table } from "../board/drawing";
import { flags } from "../board/flags";
import { carriedCosts, carriedSection, dragSection, turnSection } from "../board/moving";
import { ghost, place as placeMarker } from "../board/placing";
import { type Gesture, Surface } from "../board/surface";
import { askHowToTurn } from "../dialogs/turn";
import type { Cell } from "../model/cells";
import { set } from "../model/json";
import {
  bounds,
  frameOf,
  laidOut,
  layBeside,
  type Section,
  sectionsOf,
  sectionUnder,
  widened,
} from "../model/sections";
import { viewsReached } from "../model/variants";
import { draft } from "../session/draft";
import { goTo, place } from "../session/place";
import { button, card, hint, iconButton, toggle } from "../ui/controls";
import { at } from "../ui/marks";
import type { Panel } from "../ui/panel";
import { armed, exitsCard, placedCard, portalsCard, startCard } from "./places";

const surface = new Surface();

const selected = (): Section | undefined => {
  const sections = laidOut(draft.view);
  return sections.find(({ id }) => id === place.section) ?? sections[0];
};

const rotate = (section: Section | undefined) => section && turnSection(section.id);

function drag(from: Cell, turn: boolean): Gesture | undefined {
  const section = sectionUnder(laidOut(draft.view), from);
  if (!section) return undefined;
  goTo({ section: section.id });
  return turn ? { tap: () => rotate(section) } : dragSection(section, from);
}

function board(): View {
  const { view } = draft;
  const sections = laidOut(view);
  const { placing } = armed;
  const section = selected();
  return surface.view(
    {
      label: t("The table"),
      frame: widened(bounds(sections.map(frameOf)), 1),
      describe: (cell) => describeOnTable(view, cell),
      press: ({ cell, secondary }) => (placing ? placeMarker(placing, cell) : drag(cell, secondary)),
      preview: (cell) => placing && ghost(placing, cell),
    },
    table(view),
    section && !placing && outline(frameOf(section), "selected"),
    flags(sections),
    h("g.preview", {}, carriedSection()),
  );
}

function disarm(): void {
  armed.placing = undefined;
}

const placingHelp = {
  start: t("Click the cell for the start. Drag from it to say which way it faces."),
  exit: t("Click the cell for the exit. Drag from it to say which way it faces."),
  entrance: t("Click the cell for the entrance. Drag from it to say which way it faces."),
  token: t("Click the cell for the token."),
};

function guidance(): View {
  const { placing } = armed;
  const moving = isTouch
    ? t("Drag a section to move it; it snaps to the grid.")
    : t("Drag a section to move it; it snaps to the grid. R or the right button turns it.");
  return h(
    "div.row.guidance",
    {},
    button(t("Move sections"), disarm, { icon: "move", "aria-pressed": !placing }),
    button(t("Turn##rotate"), () => askHowToTurn(selected()), { icon: "rotate", "aria-keyshortcuts": "r" }),
    h("span.small", { role: "status" }, placing ? placingHelp[placing.kind] : moving),
  );
}

function sectionsCard(): View {
  const row = (section: Section) => {
    const { id, name, onTable } = section;
    const lay = (wanted: boolean) =>
      draft.edit(t("changing the layout"), (view) =>
        wanted
          ? layBeside(view, id, viewsReached(draft.document, draft.variant))
          : set(view, ["layout", id], undefined),
      );
    return h(
      "div.setting",
      at(["layout", id]),
      toggle(name, onTable, lay),
      iconButton("rotate", t("Turn {section}##rotate", name), () => askHowToTurn(section), { disabled: !onTable }),
    );
  };
  return card(
    t("On the table"),
    [["layout"]],
    sectionsOf(draft.view).map(row),
    hint(t("Whatever is set on a section turns with it.")),
  );
}

export const tablePanel: Panel = {
  id: "table",
  name: t("Layout"),
  keys: ["layout", "start", "exits", "placed", "portals"],
  main: () => [guidance(), h("div.table-top", {}, board(), h("div.carried-costs", { role: "status" }, carriedCosts()))],
  aside: () => [startCard(), exitsCard(), placedCard(), portalsCard(), sectionsCard()],
  shortcut(key) {
    if (key === "r") rotate(selected());
    if (key === "escape") disarm();
    return key === "r";
  },
};
