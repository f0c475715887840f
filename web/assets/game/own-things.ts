/** What a scenario's house rules put on the table: counters, figures, cards, bans and switches. */

import { t } from "../lib/messages";
import { h, type View } from "../lib/view";
import { capital, picture } from "./things";
import type { Position, Thing } from "./types";

function row(thing: Thing, value: View): View {
  return h(
    "li",
    { key: thing.key, "data-thing": thing.key },
    picture(thing.picture),
    h("span.grow", {}, capital(thing.name)),
    value,
  );
}

export function ownThings({ counters = [], figures = [], held = [], bans = [] }: Position): View {
  const rows = [
    counters.map((counter) => row(counter, h("strong.count", {}, counter.count))),
    figures.map((figure) => row(figure, h("span.muted", {}, figure.note))),
  ];
  return [
    counters.length + figures.length > 0 && h("ul.plain-list.own-things", { id: "own-things" }, rows),
    held.length > 0 && [
      h("h3", {}, t("The snake carries")),
      h(
        "ul.plain-list.own-things",
        { id: "held" },
        held.map((token) => row(token, h("strong.count", {}, token.count))),
      ),
    ],
    bans.length > 0 && [
      h("h3", {}, t("Just now")),
      h(
        "ul.bans.small",
        { id: "bans" },
        bans.map((ban) => h("li", {}, ban)),
      ),
    ],
  ];
}

/** What is looked at only now and then is folded away. */
export function foldedThings({ decks = [], switches = [] }: Position): View {
  const piles = decks.map(({ name, left }) => [
    h("p.small.muted", {}, name),
    h(
      "ul.plain-list.own-things",
      {},
      left.map((card) => row(card, `× ${card.count}`)),
    ),
  ]);
  return [
    decks.length > 0 && h("details", { id: "decks" }, h("summary", {}, t("Cards still to come")), piles),
    switches.length > 0 &&
      h(
        "details",
        { id: "switches" },
        h("summary", {}, t("House rules")),
        switches.map((said) => h("p.small", {}, said)),
      ),
  ];
}
