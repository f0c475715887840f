/** The table view: the board as large as the screen, and beside it who is to play and what has just happened. */

import "../game/board.css";
import "./table.css";
import { Board } from "../game/board";
import { botFace } from "../game/faces";
import { aloud, capital, picture } from "../game/things";
import { api } from "../lib/api";
import type { GamesPlace, GamesTableView, GamesThing } from "../lib/api-types";
import { t } from "../lib/messages";
import { find, pageData } from "../lib/page";
import { h, icon, mount, redraw, type View } from "../lib/view";
import { follow } from "./follow";

let game = pageData<GamesTableView>("table-data");
let isLinked = true;
const shown = { position: game.position };
const board = new Board(shown);

function thing({ picture: markup, name, count }: GamesThing): View {
  return h("li", { title: name }, picture(markup), h("span.visually-hidden", {}, name), count > 1 && `× ${count}`);
}

function players(): View {
  const { places, position } = game;
  const entry = ({ name, bot }: GamesPlace, place: number) => {
    const side = position.sides?.[place];
    const isNext = place === position.place && position.result === "open";
    return h("li", { "aria-current": isNext }, side && picture(side.picture), name, bot && botFace(place, bot));
  };
  return places.length > 1 && h("ul.plain-list.table-players", {}, places.map(entry));
}

function goal(): View {
  const entries = game.position.goal?.map(({ text, have, need, met }) =>
    h(
      "li",
      {},
      h("span.tick", { role: "img", "aria-label": met ? t("Met:") : t("Not yet:") }, met && icon("check")),
      h("span.grow", {}, capital(text)),
      need > 1 && h("strong", {}, t("{have} of {need}", Math.min(have, need), need)),
    ),
  );
  return entries && h("ul.plain-list.table-goal", {}, entries);
}

function beside(): View {
  const { prompt, last, hand = [], held = [], counters = [], result } = game.position;
  const things = [...hand, ...held, ...counters];
  return [
    !isLinked &&
      h("p.notice.warn", { role: "status" }, t("Coil is out of reach. This screen catches up when it is back.")),
    game.trashed && h("p.notice.warn", {}, t("This game is in the trash.")),
    players(),
    h("h2", { id: "prompt", class: result === "open" ? "" : "over" }, prompt),
    h(
      "div.table-story",
      { id: "story", role: "status" },
      last && h("ul.plain-list.row.table-dice", {}, last.dice.map(thing)),
      h("p", {}, game.story, aloud(game.aloud)),
    ),
    things.length > 0 && h("ul.plain-list.row.table-things", { "aria-label": t("In hand") }, things.map(thing)),
    goal(),
  ];
}

function show(): void {
  shown.position = game.position;
  find(".table-view").dataset.at = game.position.at;
  redraw();
}

board.layer("touched", () => game.position.cells?.map((cell) => board.ring(cell, "touched")));
mount(find("#board"), () => board.view());
mount(find("#track"), () => board.trackView());
mount(find("#beside"), beside);
show();

follow(game.id, {
  stamp: () => game.stamp,
  catchUp: async () => {
    game = await api.get<GamesTableView>(`/games/${game.id}/table`);
    show();
  },
  linked: (up) => {
    isLinked = up;
    redraw();
  },
});

/* eslint-disable compat/compat, baseline/use-baseline -- where pages have no full screen, as on an iPhone, the button is hidden */
const fullScreen = find("#full-screen");
fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
