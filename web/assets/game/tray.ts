/** What the players have before them: the hand and the pieces, and on a phone the counters and the goal. */

import { t } from "../lib/messages";
import { find } from "../lib/page";
import { cached, h, icon, mount, type View } from "../lib/view";
import { button } from "./button";
import type { Chooser } from "./chooser";
import type { Session } from "./session";
import { capital, picture } from "./things";
import type { Choice, Position, Thing } from "./types";

function hand(chooser: Chooser, legal: Choice[], { hand = [] }: Position): View {
  const entry = (item: Thing) => {
    const held = chooser.item === item.key;
    const count = item.count > 1 && h("span.times", {}, `×${item.count}`);
    const label = [picture(item.picture), h("span.name", {}, capital(item.name)), count];
    return button(item.key, "thing", () => chooser.hold({ item: held ? undefined : item.key }), label, {
      title: item.note,
      "aria-pressed": held,
      disabled: !legal.some((choice) => choice.item === item.key),
    });
  };
  const entries = hand.length > 0 ? hand.map(entry) : h("span.small.muted", {}, t("Nothing in hand"));
  return h("div.row", { id: "hand", role: "group", "aria-label": t("In hand") }, entries);
}

/** All pieces are drawn to one scale. */
function toScale(drawing: Element): void {
  if (drawing instanceof SVGSVGElement) drawing.style.width = `${drawing.viewBox.baseVal.width / 160}rem`;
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
  return h("div.row", { id: "supply", role: "group", "aria-label": t("Pieces") }, supply.map(entry));
}

/** The counters and how far the goal is, in few enough words for a phone. */
function standing({ counters = [], goal = [] }: Position): View {
  const next = goal.find(({ met }) => !met);
  const [have, need] =
    next && next.need > 1 ? [next.have, next.need] : [goal.filter(({ met }) => met).length, goal.length];
  const showGoal = () => find("#table").scrollIntoView({ behavior: "smooth", block: "nearest" });
  return [
    counters.map(({ key, name, count, picture: sign }) =>
      h("span.counter", { key, role: "img", "aria-label": `${name}: ${count}` }, picture(sign), count),
    ),
    goal.length > 0 &&
      button("goal", "thing", showGoal, [icon("star"), h("span.visually-hidden", {}, t("To win")), `${have}/${need}`]),
  ];
}

export function installTray(session: Session, chooser: Chooser): void {
  let isOpen = false;
  const toggle = () => {
    isOpen = !isOpen;
  };
  const tray = (position: Position) => {
    const { legal } = chooser;
    const pieces = position.supply ?? [];
    const left = pieces.reduce((sum, piece) => sum + piece.count, 0);
    const opener = button("pieces", "thing", toggle, [picture(pieces[0]?.picture ?? ""), left], {
      "aria-label": t("{piece}: {count} left", t("Pieces"), left),
      "aria-expanded": isOpen,
      "aria-controls": "supply",
    });
    return [
      hand(chooser, legal, position),
      h("div.standing", {}, standing(position), opener),
      supply(chooser, legal, position),
    ];
  };
  mount(find("#tray"), () => {
    const { position } = session;
    return position?.supply && cached([position, chooser.changes, isOpen], () => tray(position));
  });
}
