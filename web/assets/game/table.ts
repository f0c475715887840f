/** What lies beside the board: the goal, the hand, the supply and the odds, or Serpent's sides. */

import { type Child, fill, find, h, icon } from "../lib/dom";
import type { Chooser } from "./chooser";
import { keepingFocus } from "./focus";
import type { Session } from "./session";
import { capital, chance, picture } from "./things";
import type { Bag, Position, Thing } from "./types";

function goal({ goal = [] }: Position): Child {
  const entries = goal.map(({ text, have, need, met }) =>
    h(
      "li",
      { class: met ? "met" : "" },
      h("span", { class: "tick", role: "img", "aria-label": met ? "Met:" : "Not yet:" }, met && icon("check")),
      h("span", { class: "grow" }, capital(text)),
      need > 1 && h("span", { class: "badge" }, `${Math.min(have, need)} of ${need}`),
    ),
  );
  return entries.length > 0 && [h("h3", null, "To win"), h("ul", { class: "plain-list goal" }, entries)];
}

function hand(chooser: Chooser, { hand = [] }: Position): Child {
  const button = (item: Thing) => {
    const held = chooser.item === item.key;
    const usable = chooser.legal.some((choice) => choice.item === item.key);
    const onclick = () => chooser.hold({ item: held ? undefined : item.key });
    const attributes = {
      type: "button",
      class: "button thing",
      "data-key": item.key,
      title: item.note,
      "aria-pressed": held,
    };
    return h(
      "button",
      { ...attributes, disabled: !usable, onclick },
      picture(item.picture),
      capital(item.name),
      item.count > 1 && ` × ${item.count}`,
    );
  };
  return hand.length > 0 && [h("h3", null, "In hand"), h("div", { class: "row", id: "hand" }, hand.map(button))];
}

function supply(chooser: Chooser, { supply = [] }: Position): Child {
  const button = (piece: Thing) => {
    const held = chooser.piece === piece.key;
    const uses = chooser.legal.filter((choice) => choice.piece === piece.key);
    const use = uses.find((choice) => choice.item === chooser.item) ?? uses.find((choice) => choice.verb === "jug");
    const onclick = () => chooser.hold(held ? {} : { item: use?.item, piece: piece.key });
    const label = `${piece.name}: ${piece.count} left`;
    const look = piece.count > 0 ? "button thing piece" : "button thing piece none";
    const attributes = {
      type: "button",
      class: look,
      "data-key": `piece-${piece.key}`,
      title: label,
      "aria-label": label,
      "aria-pressed": held,
    };
    const drawing = picture(piece.picture);
    // All pieces are drawn to one scale.
    drawing.style.width = `${drawing.viewBox.baseVal.width / 120}rem`;
    return h("button", { ...attributes, disabled: !use, onclick }, drawing, h("span", null, piece.count));
  };
  return supply.length > 0 && [h("h3", null, "Pieces"), h("div", { class: "row", id: "supply" }, supply.map(button))];
}

export function oddsOf(bag: Bag): Child {
  const kinds = bag.left.map((kind) =>
    h(
      "li",
      { title: capital(kind.name) },
      picture(kind.picture),
      h("span", { class: "visually-hidden" }, kind.name),
      chance(bag, kind),
    ),
  );
  return h("ul", { class: "plain-list row odds" }, kinds);
}

function bags({ bags = [] }: Position, open: boolean): Child {
  const entries = bags.map((bag) => h("div", null, h("p", { class: "small muted" }, bag.section), oddsOf(bag)));
  return bags.length > 0 && h("details", { id: "odds", open }, h("summary", null, "What is still face down"), entries);
}

function sides({ sides = [], seat, result }: Position): Child {
  const entries = sides.map((side, index) =>
    h(
      "li",
      { "aria-current": index === seat && result === "open" },
      picture(side.picture),
      h("div", null, h("strong", null, side.name), h("p", { class: "small muted" }, side.note)),
    ),
  );
  return entries.length > 0 && h("ul", { class: "plain-list sides" }, entries);
}

export function installTable(session: Session, chooser: Chooser): void {
  const card = find("#table");
  chooser.onChange(() => {
    const { position } = session;
    if (!position) return;
    const open = card.querySelector("details")?.open ?? false;
    keepingFocus(card, () =>
      fill(
        card,
        hand(chooser, position),
        supply(chooser, position),
        goal(position),
        bags(position, open),
        sides(position),
      ),
    );
  });
}
