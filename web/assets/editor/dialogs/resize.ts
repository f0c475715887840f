// Resizing a section, with a look at what would be cut off.

import { markers, outline, spaces, still, terrain } from "../board/drawing";
import { type Cell, cellName, inside, minus } from "../model/cells";
import type { Dict } from "../model/json";
import { count, inSentence } from "../model/names";
import { resizeSection, spotsIn } from "../model/section-edits";
import { alone, bounds, frameOf, passageName, type Section } from "../model/sections";
import { type Frame, GROUND, maxSide } from "../model/terrain";
import { draft } from "../session/draft";
import { setting, stepper } from "../ui/controls";
import { modal } from "../ui/modal";
import { h } from "../ui/view";

const owners = new Map([
  ["placed", "the face-up token"],
  ["start", "the start"],
  ["exits", "the exit"],
  ["portals", "a portal's place"],
  ["goal", "the goal's cell"],
  ["rules", "a rule's cell"],
  ["tokens", "an item's cell"],
]);

function losses(view: Dict, section: Section, frame: Frame): string[] {
  const cut = (cell: Cell) => !inside(minus(cell, frame), frame);
  const painted = section.grid.rows.flatMap((row, y) => [...row].filter((sign, x) => sign !== GROUND && cut({ x, y })));
  return [
    ...(painted.length > 0 ? [count(painted.length, "painted cell")] : []),
    ...section.spaces.filter(cut).map((cell) => `the token space on ${cellName(cell)}`),
    ...section.passages.filter(({ from, to }) => cut(from) || cut(to)).map((log) => `the passage ${passageName(log)}`),
    ...spotsIn(view, section.id).flatMap(({ key, cell }) =>
      cut(cell) ? `${owners.get(key)} on ${cellName(cell)}` : [],
    ),
  ];
}

export async function resizeDialog(placed: Section): Promise<void> {
  const section = alone(placed);
  const { view } = draft;
  const added = { Top: 0, Bottom: 0, Left: 0, Right: 0 };
  const frame = (): Frame => ({
    x: -added.Left,
    y: -added.Top,
    width: section.grid.width + added.Left + added.Right,
    height: section.grid.height + added.Top + added.Bottom,
  });
  const side = (name: keyof typeof added) => {
    const length = name === "Top" || name === "Bottom" ? frame().height : frame().width;
    const value = added[name];
    const change = (cells: number) => Object.assign(added, { [name]: cells });
    return setting(
      name,
      stepper({ label: name, value, min: value - length + 1, max: value + maxSide - length, change }),
    );
  };
  const body = () => {
    const lost = losses(view, section, frame());
    const all = bounds([frame(), frameOf(section)]);
    const box = ({ x, y, width, height }: Frame) => `M${x} ${y}h${width}v${height}h${-width}z`;
    const picture = still(
      all,
      "The section at its new size",
      outline(frame(), "new-ground"),
      h("g", {}, terrain(section), spaces(view, section), markers(view, [section])),
      h("path.cut-off", { d: box(all) + box(frame()), transform: "scale(100)" }),
      outline(frame(), "kept"),
    );
    return h(
      "div.beside",
      {},
      h("div.mat", {}, picture),
      h(
        "div.stack.tight",
        {},
        h("p.muted.small", {}, "Add rows or columns on each side, or go below 0 to cut some off."),
        (["Top", "Bottom", "Left", "Right"] as const).map(side),
        h("strong", {}, `${frame().width} by ${frame().height} cells`),
        h(
          "div.notice.small",
          { role: "status", class: lost.length > 0 ? "warn" : "good" },
          lost.length > 0
            ? [
                "This cuts off:",
                h(
                  "ul",
                  {},
                  lost.map((loss) => h("li", {}, loss)),
                ),
              ]
            : "Nothing is lost.",
        ),
      ),
    );
  };
  if (await modal({ title: `Resize ${inSentence(section.name)}`, confirm: "Resize", body })) {
    draft.editEverywhere("resizing", (scenario) => resizeSection(scenario, section.id, frame()));
  }
}
