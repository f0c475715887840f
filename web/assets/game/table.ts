/** What lies beside the board: the goal, the hand, the supply and the odds, or Serpent's sides. */

import { t } from "../lib/messages";
import { find } from "../lib/page";
import { cached, h, icon, mount, type View } from "../lib/view";
import { button } from "./button";
import type { Chooser } from "./chooser";
import { foldedThings, ownThings } from "./own-things";
import type { Session } from "./session";
import { capital, chance, picture } from "./things";
import type { Bag, Choice, Position, Thing } from "./types";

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

function hand(chooser: Chooser, legal: Choice[], { hand = [] }: Position): View {
  const entry = (item: Thing) => {
    const held = chooser.item === item.key;
    const label = [picture(item.picture), capital(item.name), item.count > 1 && ` × ${item.count}`];
    return button(item.key, "thing", () => chooser.hold({ item: held ? undefined : item.key }), label, {
      title: item.note,
      "aria-pressed": held,
      disabled: !legal.some((choice) => choice.item === item.key),
    });
  };
  return hand.length > 0 && [h("h3", {}, t("In hand")), h("div.row", { id: "hand" }, hand.map(entry))];
}

/** All pieces are drawn to one scale. */
function toScale(drawing: Element): void {
  if (drawing instanceof SVGSVGElement) drawing.style.width = `${drawing.viewBox.baseVal.width / 120}rem`;
}

function supply(chooser: Chooser, legal: Choice[], { supply = [] }: Position): View {
  const entry = (piece: Thing) => {
    const held = chooser.piece === piece.key;
    const uses = legal.filter((choice) => choice.piece === piece.key);
    const use = uses.find((choice) => choice.item === chooser.item) ?? uses.find((choice) => choice.verb === "jug");
    const label = t("{piece}: {count} left", piece.name, piece.count);
    return button(
      `piece-${piece.key}`,
      piece.count > 0 ? "thing piece" : "thing piece none",
      () => chooser.hold(held ? {} : { item: use?.item, piece: piece.key }),
      [picture(piece.picture, { drawn: toScale }), h("span", {}, piece.count)],
      { title: label, "aria-label": label, "aria-pressed": held, disabled: !use },
    );
  };
  return supply.length > 0 && [h("h3", {}, t("Pieces")), h("div.row", { id: "supply" }, supply.map(entry))];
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

function sides({ sides = [], seat, result }: Position): View {
  const entries = sides.map((side, index) =>
    h(
      "li",
      { "aria-current": index === seat && result === "open" },
      picture(side.picture),
      h("div", {}, h("strong", {}, side.name), h("p.small.muted", {}, side.note)),
    ),
  );
  return entries.length > 0 && h("ul.plain-list.sides", {}, entries);
}

export function installTable(session: Session, chooser: Chooser): void {
  const table = (position: Position) => {
    const { legal } = chooser;
    return [
      ownThings(position),
      hand(chooser, legal, position),
      supply(chooser, legal, position),
      goal(position),
      bags(position),
      sides(position),
      foldedThings(position),
    ];
  };
  mount(find("#table"), () => {
    const { position, playing } = session;
    return position && cached([position, playing, chooser.item, chooser.piece], () => table(position));
  });
}
