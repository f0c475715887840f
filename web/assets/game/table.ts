/** What lies beside the board: the goal and the odds, or Serpent's sides. */

import { t } from "../lib/messages";
import { find } from "../lib/page";
import { cached, h, icon, mount, type View } from "../lib/view";
import { foldedThings, ownThings } from "./own-things";
import { sides } from "./players";
import type { Session } from "./session";
import { capital, chance, picture } from "./things";
import type { Bag, Position } from "./types";

function goal({ goal = [], goal_text }: Position): View {
  const entries = goal.map(({ text, have, need, met }) =>
    h(
      "li",
      { class: met ? "met" : "" },
      h("span.tick", { role: "img", "aria-label": met ? t("Met:") : t("Not yet:") }, met && icon("check")),
      h("span.grow", {}, capital(text)),
      need > 1 && h("span.badge", {}, t("{have} of {need}", Math.min(have, need), need)),
    ),
  );
  return (
    entries.length > 0 && [
      h("h3", {}, t("To win")),
      goal_text && h("p.small", {}, goal_text),
      h("ul.plain-list.goal", {}, entries),
    ]
  );
}

export function oddsOf(bag: Bag): View {
  const kinds = bag.left.map((kind) =>
    h(
      "li",
      { key: kind.key, title: capital(kind.name) },
      picture(kind.picture),
      h("span.visually-hidden", {}, kind.name),
      chance(bag, kind),
    ),
  );
  return h("ul.plain-list.row.odds", {}, kinds);
}

function bags({ bags = [] }: Position): View {
  const entries = bags.map((bag) => h("div", {}, h("p.small.muted", {}, bag.section), oddsOf(bag)));
  return bags.length > 0 && h("details", { id: "odds" }, h("summary", {}, t("What is still face down")), entries);
}

export function installTable(session: Session): void {
  mount(find("#table"), () => {
    const { position } = session;
    return (
      position && [
        cached([position], () => [ownThings(position), goal(position), bags(position)]),
        sides(session),
        cached([position], () => foldedThings(position)),
      ]
    );
  });
}
