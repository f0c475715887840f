/** What can be done to the step that is showing: comments, changes and side lines. */

import { promptDialog } from "../lib/dialog";
import { t } from "../lib/messages";
import { once } from "../lib/once";
import { toast } from "../lib/toast";
import { h, icon, type View } from "../lib/view";
import { copyLink } from "../shell/link";
import { button } from "./button";
import { commitText } from "./commit";
import type { Edit, Session } from "./session";

/** The edit goes to the step that was showing when it was asked for, even if a bot has played on since. */
function ask(session: Session, op: Edit["op"], title: string, label: string, value = ""): Promise<unknown> {
  const { at } = session.stop;
  return promptDialog({ title, label, value, action: (text) => session.save({ op, at, text }) });
}

export function changeStep(session: Session): Promise<unknown> {
  const { action = "", allowed } = session.stop.step ?? {};
  return ask(
    session,
    "replace",
    t("Change this action"),
    t("The action as it was really played"),
    action + (allowed ? "*" : ""),
  );
}

export function insertTurn(session: Session): Promise<unknown> {
  return ask(session, "insert-turn", t("Put in a turn before this one"), t("Its actions, with semicolons between"));
}

function writeAction(session: Session): Promise<unknown> {
  const example = session.position?.sides ? "3 1-4" : "grow EEN B3=gnome";
  return promptDialog({
    title: t("Write an action"),
    label: t("As in a record, such as “{example}”", example),
    confirm: t("Play it"),
    action: (text) => commitText(session, text, true),
  });
}

function comment(session: Session): Promise<unknown> {
  const { at, stop, game } = session;
  const onStep = stop.step?.action ? t("On “{action}”", stop.step.action) : t("On the turn's end");
  return promptDialog({
    title: t("Comment"),
    label: stop.step ? onStep : t("On the whole game"),
    value: stop.step ? stop.step.comment : game.comment,
    rows: 4,
    optional: true,
    action: (text) => session.save({ op: "comment", at, text }),
  });
}

async function destroy(session: Session, op: Edit["op"], done: string): Promise<void> {
  if (!(await session.edit({ op, at: session.stop.at }))) return;
  const { version } = session.game;
  toast(done, {
    action: { label: t("Undo"), run: () => session.game.version === version && session.edit({ op: "undo" }) },
  });
}

export function stepTools(session: Session): View {
  const { step, next, isSide } = session.stop;
  const tool = (key: string, label: View, run: () => Promise<unknown>) => button(key, "small", run, label);
  const removal = (op: Edit["op"], label: View, done: string) =>
    button(
      op,
      "small",
      once(() => destroy(session, op, done)),
      label,
    );
  const link = tool("link", [icon("link"), t("Link")], () => copyLink(session.link()));
  const remark = tool("comment", [icon("comment"), t("Comment")], () => comment(session));
  if (session.game.guest) return undefined;
  if (!session.editable) return h("div.row", {}, session.changeable && remark, link);
  const isAsked = session.playing && session.position?.result === "open" && !session.position.error;
  const more = [
    step?.action && tool("change", t("Change the action"), () => changeStep(session)),
    step &&
      tool("insert", t("Put in an action before"), () =>
        ask(session, "insert", t("Put in an action"), t("The action that was left out")),
      ),
    step?.action && removal("remove", t("Remove the action"), t("The action is removed.")),
    step?.allowed &&
      tool("disallow", t("Take “we allowed it” away"), () => session.edit({ op: "disallow", at: step.at })),
    tool("insert-turn", t("Put in a turn before"), () => insertTurn(session)),
    step && removal("remove-turn", t("Remove the turn"), t("The turn is removed.")),
    next && removal("cut", t("Delete all that follows"), t("The rest of the line is deleted.")),
  ];
  return [
    h(
      "div.row",
      {},
      remark,
      link,
      isAsked && tool("write", t("Write an action"), () => writeAction(session)),
      isSide && tool("promote", [icon("branch"), t("Promote")], () => session.edit({ op: "promote" })),
      isSide && removal("delete-line", [icon("trash"), t("Delete line")], t("The side line is deleted.")),
    ),
    h("details", {}, h("summary.small", {}, t("Change the record here")), h("div.row", {}, more)),
  ];
}
