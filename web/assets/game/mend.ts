/** What the page offers at an illegal step. */

import { t } from "../lib/messages";
import { h, icon, type View } from "../lib/view";
import { button } from "./button";
import type { Chooser } from "./chooser";
import { isGap, isMissing } from "./commit";
import type { Edit, Session } from "./session";
import { changeStep, insertTurn } from "./step-tools";
import type { Choice, Fault } from "./types";

const mostOffered = 6;

function suggestion(chooser: Chooser, action: string): View {
  // A Serpent move is not among the choices, which are those before the throw.
  const plain: Choice = { action, verb: "", cells: action.match(/(\d+)-(\d+)$/)?.slice(1) };
  const choice = chooser.legal.find((legal) => legal.action === action) ?? plain;
  return h(
    "button.button.small.notation",
    { "data-instead": action, translate: "no", ...chooser.propsFor(choice) },
    action,
  );
}

function remedies(session: Session, fault: Fault): View {
  const edit = (op: Edit["op"], label: View) => button(op, "small", () => session.edit({ op }), label);
  if (fault.code === "unfinished-turn") return edit("fill", t("End this turn"));
  if (isGap(fault)) {
    return [
      button("write-turn", "small", () => insertTurn(session), t("Write the missing turn")),
      fault.code === "numbering" && edit("renumber", t("Number the turns anew")),
    ];
  }
  const written = session.stop.step?.action;
  return [
    fault.allowable && edit("allow", [icon("check"), t("We allowed it")]),
    written && button("rewrite", "small", () => changeStep(session), [icon("pencil"), t("Rewrite")]),
    edit(written ? "remove" : "remove-turn", [icon("trash"), t("Remove")]),
  ];
}

export function mending(session: Session, chooser: Chooser, fault: Fault): View {
  if (fault.at !== session.at) {
    return [
      h(
        "p",
        { key: "later" },
        t("This step comes after a mistake. It is kept, and is checked again once that is mended."),
      ),
      button("to-mistake", "small", () => session.go(fault.at ?? session.game.last), t("Go to the mistake")),
    ];
  }
  const instead = fault.instead?.slice(0, mostOffered) ?? [];
  const lead = isMissing(fault, session.stop.step?.action)
    ? t("Put in what was left out:")
    : t("The nearest legal actions:");
  return [
    h(
      "p.notice",
      { id: "mistake", class: fault.code === "unfinished-turn" ? "warn" : "bad" },
      icon("warning"),
      " ",
      fault.message,
    ),
    session.editable && [
      instead.length > 0 && [
        h("p.small", {}, lead),
        h(
          "div.row",
          {},
          instead.map((action) => suggestion(chooser, action)),
        ),
      ],
      h("div.row", {}, remedies(session, fault)),
    ],
  ];
}
