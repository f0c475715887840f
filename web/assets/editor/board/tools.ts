// The tools that paint a section.

import { t } from "../../lib/messages";
import { isTouch } from "../../lib/page";
import type { View } from "../../lib/view";
import { type Cell, inside, line, nearestInside, rectangle, same } from "../model/cells";
import type { Dict } from "../model/json";
import { moved, without } from "../model/lists";
import { addPassage, eraseCells, paintCells, withSpaces } from "../model/section-edits";
import { bounds, findSection, passageBody, type Section } from "../model/sections";
import { GROUND, LOG, region, signAt } from "../model/terrain";
import { draft } from "../session/draft";
import { cellOutline, outline, terrainSymbol } from "./drawing";
import { on, symbol } from "./sprites";
import type { Gesture, Press } from "./surface";

export interface Tool {
  readonly name: string;
  readonly icon: string;
  readonly key: string;
  readonly help: string;
  /** Whether it lays down the chosen terrain. */
  readonly paints?: boolean;
  press(section: Section, press: Press, sign: string): Gesture | undefined;
}

type Change = (view: Dict, section: Section) => Dict;

/** A section is read afresh for each change, as a stroke makes many. */
function change(label: string, { id }: Section, apply: Change, gesture?: unknown): void {
  const edit = (view: Dict) => {
    const section = findSection(view, id);
    return section ? apply(view, section) : view;
  };
  draft.edit(label, edit, gesture);
}

let lastPainted: Cell | undefined;

/** Follows the pointer as one undoable step. Shift draws a line from where the last stroke ended. */
function stroke(label: string, section: Section, press: Press, apply: (cells: Cell[]) => Change): Gesture {
  let from = (press.shift && lastPainted) || press.cell;
  const gesture: Gesture = {
    move(to: Cell) {
      change(label, section, apply(line(from, to).filter((cell) => inside(cell, section.grid))), gesture);
      from = lastPainted = to;
    },
    cancel: () => draft.cancelGesture(gesture),
  };
  gesture.move?.(press.cell);
  return gesture;
}

const painting = (sign: string) => (cells: Cell[]) => (view: Dict, section: Section) =>
  paintCells(view, section, cells, sign);

const erasing = (cells: Cell[]) => (view: Dict, section: Section) => eraseCells(view, section, cells);

export const brush: Tool = {
  name: t("Brush"),
  icon: "brush",
  key: "b",
  help: isTouch
    ? t("Drag to paint. Two fingers move the board and zoom it.")
    : t("Drag to paint. Shift-click draws a line, and the right button rubs out."),
  paints: true,
  press: (section, press, sign) =>
    press.secondary ? eraser.press(section, press, sign) : stroke(t("painting"), section, press, painting(sign)),
};

const eraser: Tool = {
  name: t("Eraser"),
  icon: "eraser",
  key: "e",
  help: t("Drag to turn cells back into bare ground, without spaces or passages."),
  press: (section, press) => stroke(t("erasing"), section, press, erasing),
};

const box: Tool = {
  name: t("Rectangle"),
  icon: "rectangle",
  key: "r",
  help: isTouch
    ? t("Drag from corner to corner.")
    : t("Drag from corner to corner. With Shift, only the edge is painted: good for a room's walls."),
  paints: true,
  press(section, { cell: from, shift, secondary }, sign) {
    const corner = (cell: Cell) => nearestInside(cell, section.grid);
    const cells = (to: Cell) =>
      rectangle(from, to).filter(({ x, y }) => !shift || [from.x, to.x].includes(x) || [from.y, to.y].includes(y));
    return {
      preview: (to) =>
        outline(bounds([from, corner(to)].map((cell) => ({ ...cell, width: 1, height: 1 }))), "selection"),
      end: (to) => change(t("the rectangle"), section, (secondary ? erasing : painting(sign))(cells(corner(to)))),
    };
  },
};

const fill: Tool = {
  name: t("Fill##a painting tool"),
  icon: "fill",
  key: "f",
  help: t("Click to repaint all the touching cells of one terrain."),
  paints: true,
  press: (section, { cell, secondary }, sign) => ({
    tap: () => change(t("filling"), section, painting(secondary ? GROUND : sign)(region(section.grid, cell))),
  }),
};

const space: Tool = {
  name: t("Token space"),
  icon: "space",
  key: "t",
  help: isTouch
    ? t("Tap to add a space or take it away.")
    : t("Click to add a space or take it away. Shift-click moves one to the front of the order."),
  press(section, { cell, shift }) {
    const index = section.spaces.findIndex((other) => same(other, cell));
    const toggle = (view: Dict) => {
      if (index >= 0)
        return withSpaces(view, section, shift ? moved(section.spaces, index, 0) : without(section.spaces, index));
      const cleared = signAt(section.grid, cell) === GROUND ? view : paintCells(view, section, [cell], GROUND);
      return withSpaces(cleared, section, [...section.spaces, cell]);
    };
    return { tap: () => change(t("the token space"), section, toggle) };
  },
};

const passage: Tool = {
  name: t("Passage"),
  icon: "passage",
  key: "p",
  help: t("Drag from one mouth to the other, with at least one cell between them."),
  press(section, { cell: from }) {
    const toward = (cell: Cell) => {
      const { x, y } = nearestInside(cell, section.grid);
      return { from, to: Math.abs(x - from.x) >= Math.abs(y - from.y) ? { x, y: from.y } : { x: from.x, y } };
    };
    return {
      preview(cell) {
        const log = toward(cell);
        const body = passageBody(log).map((part) =>
          on(part, terrainSymbol(section.theme, LOG), log.to.x === from.x ? "S" : "E"),
        );
        return [body, cellOutline(from, "selection"), cellOutline(log.to, "selection")];
      },
      end(cell) {
        const log = toward(cell);
        if (passageBody(log).length > 0) change(t("the passage"), section, (view, now) => addPassage(view, now, log));
      },
    };
  },
};

export const tools: readonly Tool[] = [brush, box, fill, eraser, space, passage];

/** What a press would leave on a cell. */
export function hover(tool: Tool, section: Section, cell: Cell, sign: string): View {
  if (tool === space) return on(cell, symbol("sign-space"));
  return tool.paints && on(cell, terrainSymbol(section.theme, sign, section.terrains));
}
