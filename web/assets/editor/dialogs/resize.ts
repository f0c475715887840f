// Resizing a section, with a look at what that would cost.

import { formDialog, stayOpen } from "../../lib/dialog";
import { t } from "../../lib/messages";
import { h, type View } from "../../lib/view";
import { markers, outline, rings, spaces, still, terrain } from "../board/drawing";
import { alone, bounds, frameOf, type Section } from "../model/sections";
import { type Frame, maxSide } from "../model/terrain";
import { draft } from "../session/draft";
import { applyEdit, costsOf, type Edit } from "../session/edits";
import type { Remark } from "../session/inspection";
import { Remote } from "../session/remote";
import { hint, setting, stepper } from "../ui/controls";
import { verdict } from "../ui/costs";

const sides = [
  { key: "top", label: t("Top##a side"), along: "height" },
  { key: "bottom", label: t("Bottom##a side"), along: "height" },
  { key: "left", label: t("Left##a side"), along: "width" },
  { key: "right", label: t("Right##a side"), along: "width" },
] as const;

function picture(section: Section, frame: Frame, costs: readonly Remark[]): View {
  const all = bounds([frame, frameOf(section)]);
  const box = ({ x, y, width, height }: Frame) => `M${x} ${y}h${width}v${height}h${-width}z`;
  const lost = costs.flatMap(({ severity, cells }) => (severity ? [] : (cells ?? [])));
  return still(
    all,
    t("The section at its new size"),
    outline(frame, "new-ground"),
    h("g", {}, terrain(section), spaces(draft.view, section), markers(draft.view, [section])),
    h("path.cut-off", { d: box(all) + box(frame), transform: "scale(100)" }),
    h("g", {}, rings([section], lost, "error")),
    outline(frame, "kept"),
  );
}

export async function resizeDialog(placed: Section): Promise<void> {
  const section = alone(placed);
  const added = { top: 0, bottom: 0, left: 0, right: 0 };
  const edit = (): Edit => ({ op: "resize", key: section.id, ...added });
  const preview = new Remote((question, signal) => costsOf(JSON.parse(question), signal), 80);
  const costs = () => preview.exact(JSON.stringify(edit()));
  const frame = (): Frame => ({
    x: -added.left,
    y: -added.top,
    width: section.grid.width + added.left + added.right,
    height: section.grid.height + added.top + added.bottom,
  });
  const side = ({ key, label, along }: (typeof sides)[number]) => {
    const [length, value] = [frame()[along], added[key]];
    const change = (cells: number) => Object.assign(added, { [key]: cells });
    return setting(label, stepper({ label, value, min: value - length + 1, max: value + maxSide - length, change }));
  };
  const body = () =>
    h(
      "div.beside",
      {},
      h("div.mat", {}, picture(section, frame(), costs() ?? [])),
      h(
        "div.stack.tight",
        {},
        hint(t("Add rows or columns on each side, or go below 0 to cut some off.")),
        sides.map(side),
        h("strong", {}, t("{width} by {height} cells", frame().width, frame().height)),
        h("div.verdict", { role: "status" }, verdict(costs(), preview.failure)),
      ),
    );
  const action = async () => {
    if (Object.values(added).every((cells) => cells === 0)) return true;
    // Costs that arrive only after the button was pressed must be read first.
    const wereShown = costs() !== undefined;
    return (await applyEdit(t("resizing"), edit(), () => wereShown)) ? true : stayOpen;
  };
  await formDialog({ title: t("Resize “{section}”", section.name), confirm: t("Resize"), wide: true, body, action });
  preview.stop();
}
