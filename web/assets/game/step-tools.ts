/** What can be done to the step that is showing: comments, changes and side lines. */

import { confirmDialog, promptDialog } from "../lib/dialog";
import { type Child, h, icon } from "../lib/dom";
import { showError, toast } from "../lib/toast";
import type { Session } from "./session";

/** Asks for actions until the server takes them, so that a slip does not cost what was typed. */
async function ask(session: Session, op: string, title: string, label: string, typed = ""): Promise<void> {
  const text = await promptDialog({ title, label, value: typed });
  if (!text) return;
  await session.edit({ op, at: session.stop.at, text }).catch((error: unknown) => {
    showError(error);
    return ask(session, op, title, label, text);
  });
}

export function changeStep(session: Session): Promise<void> {
  const { action = "", allowed } = session.stop.step ?? {};
  return ask(
    session,
    "replace",
    "Change this action",
    "The action as it was really played",
    action + (allowed ? "*" : ""),
  );
}

export function insertTurn(session: Session): Promise<void> {
  return ask(session, "insert-turn", "Put in a turn before this one", "Its actions, with semicolons between");
}

async function comment(session: Session): Promise<void> {
  const { step } = session.stop;
  const field = h("textarea", { rows: 4, value: (step ? step.comment : session.game.comment) ?? "" });
  const body = h(
    "label",
    { class: "field" },
    h("span", null, step ? `On “${step.action || "the turn's end"}”` : "On the whole game"),
    field,
  );
  while (await confirmDialog({ title: "Comment", body, confirm: "Save" })) {
    if (await session.edit({ op: "comment", text: field.value }).catch(showError)) return;
  }
}

/** The clipboard is not open to a page on the home network, so the link can also be copied by hand. */
async function copyLink(session: Session): Promise<void> {
  try {
    await navigator.clipboard.writeText(session.link());
    toast("The link to this position is copied.");
  } catch {
    await promptDialog({
      title: "Link to this position",
      label: "Copy it from here",
      value: session.link(),
      confirm: "Done",
    });
  }
}

async function destroy(session: Session, op: string, done: string): Promise<void> {
  if (!(await session.edit({ op, at: session.stop.at }))) return;
  const { version } = session.game;
  toast(done, {
    action: { label: "Undo", run: () => session.game.version === version && session.tryEdit({ op: "undo" }) },
  });
}

export function stepTools(session: Session): Child {
  const { step, next, isSide } = session.stop;
  const tool = (key: string, label: Child, run: () => Promise<unknown>) =>
    h(
      "button",
      { type: "button", class: "button small", "data-key": key, onclick: () => run().catch(showError) },
      label,
    );
  const more = [
    step?.action && tool("change", "Change the action", () => changeStep(session)),
    step &&
      tool("insert", "Put in an action before", () =>
        ask(session, "insert", "Put in an action", "The action that was left out"),
      ),
    step?.action && tool("remove", "Remove the action", () => destroy(session, "remove", "The action is removed.")),
    step?.allowed && tool("disallow", "Take “we allowed it” away", () => session.edit({ op: "disallow", at: step.at })),
    tool("insert-turn", "Put in a turn before", () => insertTurn(session)),
    step && tool("remove-turn", "Remove the turn", () => destroy(session, "remove-turn", "The turn is removed.")),
    next && tool("cut", "Delete all that follows", () => destroy(session, "cut", "The rest of the line is deleted.")),
  ];
  return [
    h(
      "div",
      { class: "row" },
      tool("comment", [icon("comment"), "Comment"], () => comment(session)),
      tool("link", [icon("link"), "Link"], () => copyLink(session)),
      isSide && tool("promote", [icon("branch"), "Promote"], () => session.edit({ op: "promote" })),
      isSide &&
        tool("delete-line", [icon("trash"), "Delete line"], () =>
          destroy(session, "delete-line", "The side line is deleted."),
        ),
    ),
    h("details", null, h("summary", { class: "small" }, "Change the record here"), h("div", { class: "row" }, more)),
  ];
}
