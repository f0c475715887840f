/** What the page offers at an illegal step. */

import { type Child, h, icon } from "../lib/dom";
import type { Chooser } from "./chooser";
import { isMissing } from "./commit";
import type { Session } from "./session";
import { changeStep, insertTurn } from "./step-tools";
import type { Choice, Fault } from "./types";

const mostOffered = 6;

function suggestion(chooser: Chooser, action: string): HTMLElement {
  // A Serpent move is not among the choices, which are those before the throw.
  const plain: Choice = { action, verb: "", cells: action.match(/(\d+)-(\d+)$/)?.slice(1) };
  const choice = chooser.legal.find((legal) => legal.action === action) ?? plain;
  const listeners = chooser.listenersFor(choice);
  return h("button", { type: "button", class: "button small notation", "data-instead": action, ...listeners }, action);
}

export function mending(session: Session, chooser: Chooser, fault: Fault): Child {
  const button = (label: Child, onclick: () => unknown) =>
    h("button", { type: "button", class: "button small", onclick }, label);
  if (fault.at !== session.at) {
    return [
      h("p", null, "This step comes after a mistake. It is kept, and is checked again once that is mended."),
      button("Go to the mistake", () => session.go(fault.at ?? session.game.last)),
    ];
  }
  const written = session.stop.step?.action;
  const instead = fault.instead?.slice(0, mostOffered) ?? [];
  const misplaced = fault.code === "numbering" || fault.code === "setup-line";
  return [
    h("p", { class: "notice bad", id: "mistake" }, icon("warning"), " ", fault.message),
    instead.length > 0 &&
      h("p", { class: "small" }, isMissing(session) ? "Put in what was left out:" : "The nearest legal actions:"),
    h(
      "div",
      { class: "row" },
      instead.map((action) => suggestion(chooser, action)),
    ),
    h(
      "div",
      { class: "row" },
      fault.allowable && button([icon("check"), "We allowed it"], () => session.tryEdit({ op: "allow" })),
      misplaced && button("Put in the missing turn", () => insertTurn(session)),
      fault.code === "numbering" && button("Number the turns anew", () => session.tryEdit({ op: "renumber" })),
      fault.code === "unfinished-turn" && button("End this turn", () => session.tryEdit({ op: "renumber" })),
      written && !misplaced && button([icon("pencil"), "Rewrite"], () => changeStep(session)),
      !misplaced &&
        button([icon("trash"), "Remove"], () => session.tryEdit({ op: written ? "remove" : "remove-turn" })),
    ),
  ];
}
