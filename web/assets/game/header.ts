/** What concerns the game as a whole: its name, its export, and notices about it. */

import { api, apiRoot } from "../lib/api";
import { confirmDialog, openDialog } from "../lib/dialog";
import { fill, find, h, icon } from "../lib/dom";
import { showError } from "../lib/toast";
import type { Session } from "./session";
import type { Tabs } from "./tabs";

async function describe(session: Session): Promise<void> {
  const input = (value = "") => h("input", { type: "text", value, autocomplete: "off" });
  const [title, players, date] = [input(session.game.title), input(session.game.players), input(session.game.date)];
  const field = (label: string, control: HTMLElement) =>
    h("label", { class: "field" }, h("span", null, label), control);
  const body = [field("Title", title), field("Players, with commas between", players), field("Date", date)];
  if (await confirmDialog({ title: "About this game", body, confirm: "Save" })) {
    await session.edit({ op: "describe", title: title.value, players: players.value, date: date.value });
  }
}

function offerExport({ game }: Session): Promise<unknown> {
  const link = (query: string, label: string, hint: string) =>
    h(
      "div",
      { class: "stack tight" },
      h(
        "a",
        { class: "button", href: `${apiRoot}/games/${game.id}/export${query}`, download: true },
        icon("download"),
        label,
      ),
      h("p", { class: "muted small" }, hint),
    );
  const body = [
    link("?carry=true", "With its scenario", "One file that another family can open in their own Coil."),
    link("", "The record alone", "Short, for those who have the scenario."),
  ];
  return openDialog({ title: "Export this game", body });
}

async function trash({ game }: Session): Promise<void> {
  await api.delete(`/games/${game.id}`);
  location.reload();
}

function notices(session: Session, tabs: Tabs): void {
  const { error, warnings = [] } = session.game;
  const show = () => (error?.at ? session.go(error.at) : tabs.select("Text"));
  const where = error?.at
    ? `Turn ${error.turn} has a mistake.`
    : `Line ${error?.line} of the text cannot be read. ${error?.message}`;
  fill(
    find("#notices"),
    error &&
      error.at !== session.at &&
      h(
        "p",
        { class: "notice warn row spread" },
        where,
        h("button", { type: "button", class: "button small", onclick: show }, "Mend it"),
      ),
    warnings.map((warning) => h("p", { class: "notice warn" }, warning)),
  );
}

export function installHeader(session: Session, tabs: Tabs): void {
  const button = (picture: string, label: string, run: (session: Session) => Promise<unknown>) =>
    h(
      "button",
      { type: "button", class: "button small quiet", onclick: () => run(session).catch(showError) },
      icon(picture),
      label,
    );
  find("#game-actions").append(button("pencil", "Details", describe), button("download", "Export", offerExport));
  if (!session.game.trashed_at) find("#game-actions").append(button("trash", "Trash", trash));
  session.on("position", () => notices(session, tabs));
  session.on("game", () => {
    find("#game-name").textContent = session.game.name;
  });
}
