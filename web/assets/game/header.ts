/** What concerns the game as a whole: its name, its export, and notices about it. */

import { api, apiRoot, query } from "../lib/api";
import type { GamesOpening } from "../lib/api-types";
import { formDialog, openDialog } from "../lib/dialog";
import { t } from "../lib/messages";
import { once } from "../lib/once";
import { find } from "../lib/page";
import { bound, h, icon, mount, type View } from "../lib/view";
import { leaveSeat } from "../live/seats";
import { button } from "./button";
import { seatingDialog } from "./seating";
import type { Session } from "./session";
import type { TextPane } from "./text";

function describe(session: Session): Promise<unknown> {
  const { title = "", players = "", date = "" } = session.game;
  const typed = { title, players, date };
  const field = (label: string, name: keyof typeof typed) =>
    h(
      "label.field",
      {},
      h("span", {}, label),
      h("input", { type: "text", name, autocomplete: "off", ...bound(typed, name) }),
    );
  return formDialog({
    title: t("About this game"),
    body: () => [
      field(t("Title"), "title"),
      field(t("Players, with commas between"), "players"),
      field(t("Date"), "date"),
    ],
    confirm: t("Save"),
    action: () => session.save({ op: "describe", ...typed }),
  });
}

function offerExport({ game }: Session): Promise<unknown> {
  const link = (carry: true | undefined, label: string, hint: string) =>
    h(
      "div.stack.tight",
      {},
      h(
        "a.button",
        { href: `${apiRoot}/games/${game.id}/export${query({ carry })}`, download: true },
        icon("download"),
        label,
      ),
      h("p.muted.small", {}, hint),
    );
  const body = [
    link(true, t("With its scenario"), t("One file that another family can open in their own Coil.")),
    link(undefined, t("The record alone"), t("Short, for those who have the scenario.")),
  ];
  return openDialog({ title: t("Export this game"), body });
}

function scenarioPage({ game }: Session, page: string, length?: string): string {
  return `/scenarios/${game.scenario}/${page}${query({ length, variant: game.variant })}`;
}

function facts(session: Session, { has_stars, outdated }: GamesOpening): View {
  const { game } = session;
  const more = [
    game.variant_name,
    has_stars && t("{count, plural, one {# star} other {# stars}}", game.stars),
    outdated && t("played on revision {number}, and the scenario has changed since", game.revision),
  ];
  return [
    game.guest ? game.scenario_title : h("a", { href: scenarioPage(session, "games") }, game.scenario_title),
    more.map((fact) => fact && ` · ${fact}`),
  ];
}

function actions(session: Session): View {
  const action = (picture: string, label: string, run: (event: MouseEvent) => unknown) =>
    button(picture, "small quiet", run, [icon(picture), label]);
  const trash = once(() => api.delete(`/games/${session.game.id}`).then(() => session.catchUp()));
  const seating =
    session.changeable &&
    action("dice", session.game.guest ? t("Pace on this screen") : t("Players"), () => seatingDialog(session));
  if (session.game.guest) return [seating, action("close", t("Leave##a seat"), () => leaveSeat(session.game))];
  return [
    seating,
    h("a.button.small.quiet", { href: scenarioPage(session, "sheet", "full") }, icon("book"), t("Rules")),
    session.changeable && action("pencil", t("Details"), () => describe(session)),
    action("download", t("Export"), () => offerExport(session)),
    session.changeable && action("trash", t("Trash##put this game there"), trash),
  ];
}

function notices(session: Session, text?: TextPane): View {
  const { id, guest, error, warnings = [] } = session.game;
  const notice = (words: string, remedy?: View) => h("p.notice.warn.row.spread", { key: words }, words, remedy);
  const restore = once(() => api.post(`/games/${id}/restore`).then(() => session.catchUp()));
  return [
    !session.isLinked && notice(t("Coil cannot be reached. The game goes on as soon as it is back.")),
    !session.changeable &&
      notice(
        t("This game is in the trash. Restore it to play on."),
        !guest && button("restore", "small", restore, [icon("undo"), t("Restore")]),
      ),
    error &&
      error.at !== session.at &&
      notice(
        error.at
          ? t("Turn {turn} has a mistake.", error.turn)
          : t("Line {line} of the text cannot be read. {reason}", error.line, error.message),
        !guest && button("mend", "small", () => (error.at ? session.go(error.at) : text?.openAt(error)), t("Mend it")),
      ),
    warnings.map((warning) => notice(warning)),
  ];
}

export function installHeader(session: Session, opening: GamesOpening, text?: TextPane): void {
  mount(find("#game-name"), () => session.game.name);
  mount(find("#game-facts"), () => facts(session, opening));
  mount(find("#game-actions"), () => actions(session));
  mount(find("#notices"), () => notices(session, text));
}
