// Turning a section, with a look at what each way would cost.

import { formDialog, stayOpen } from "../../lib/dialog";
import { t } from "../../lib/messages";
import { h } from "../../lib/view";
import { markers, outline, still, terrain } from "../board/drawing";
import { moveTo, turnedBy, turnSection } from "../board/moving";
import { bounds, findSection, frameOf, laidOut, type Section } from "../model/sections";
import { draft } from "../session/draft";
import { applyEdit, costsOf } from "../session/edits";
import { Remote } from "../session/remote";
import { button } from "../ui/controls";
import { verdict } from "../ui/costs";

const ways = [t("To the right##a turn"), t("Half way round"), t("To the left##a turn")];

/** Turns it by a quarter at once if that costs nothing. */
export async function askHowToTurn(chosen: Section | undefined): Promise<void> {
  let isFree = true;
  const acceptNone = () => {
    isFree = false;
    return false;
  };
  if (chosen) await turnSection(chosen.id, acceptNone);
  const section = chosen && findSection(draft.view, chosen.id);
  if (isFree || !section || document.querySelector("dialog[open]")) return;

  const turn = { quarters: 1 };
  const turned = () => turnedBy(section, turn.quarters);
  const preview = new Remote((question, signal) => costsOf(JSON.parse(question), signal));
  const costs = () => preview.exact(JSON.stringify(moveTo(turned())));
  const body = () => {
    const all = [...laidOut(draft.view).filter(({ id }) => id !== section.id), turned()];
    const layers = [
      all.map((one) => h("g", {}, terrain(one))),
      markers(draft.view, all),
      outline(frameOf(turned()), "selected"),
    ];
    const way = (label: string, i: number) =>
      button(label, () => Object.assign(turn, { quarters: i + 1 }), { "aria-pressed": turn.quarters === i + 1 });
    return h(
      "div.beside",
      {},
      h("div.mat", {}, still(bounds(all.map(frameOf)), t("The table"), layers)),
      h(
        "div.stack.tight",
        {},
        h("div.row", {}, ways.map(way)),
        h("div.verdict", { role: "status" }, verdict(costs(), preview.failure)),
      ),
    );
  };
  const action = async () => {
    const wereShown = costs() !== undefined;
    return (await applyEdit(t("turning the section"), moveTo(turned()), () => wereShown)) ? true : stayOpen;
  };
  await formDialog({
    title: t("Turn {section}##rotate", section.name),
    confirm: t("Turn##rotate"),
    wide: true,
    body,
    action,
  });
  preview.stop();
}
