import type { InventingCandidate } from "../lib/api-types";
import { drawing } from "../lib/drawing";
import { percent, t } from "../lib/messages";
import { once } from "../lib/once";
import { showError } from "../lib/toast";
import { h, icon, type View } from "../lib/view";
import type { Card, Part, Session } from "./session";

const pace = ({ mean_minutes, mean_turns }: InventingCandidate): number => Math.round((60 * mean_minutes) / mean_turns);

function badges({ levels, seats, win_rate, mean_minutes, mean_turns }: InventingCandidate): View {
  const minutes = Math.max(1, Math.round(mean_minutes));
  const wins = levels
    ? t("Won {rate} of the time", percent(win_rate))
    : t("Seats win {rates}", (seats ?? []).map((rate) => percent(rate)).join(" · "));
  return h(
    "p.row",
    {},
    h("span.badge.good.wins", {}, icon("star"), wins),
    h("span.badge.info.length", {}, icon("clock"), t("{minutes} min, {turns} turns", minutes, Math.round(mean_turns))),
  );
}

function locks(session: Session, card: Card): View {
  const parts: [Part, string][] = [
    ["board", t("Board")],
    ["rules", t("Rules##of a chapter, to lock")],
    ["story", t("Story")],
  ];
  const toggle = ([part, label]: [Part, string]) => {
    const locked = card.locks.includes(part);
    const onclick = () => {
      card.locks = locked ? card.locks.filter((other) => other !== part) : [...card.locks, part];
      session.save();
    };
    return h(
      "button.button.small",
      { type: "button", "aria-pressed": String(locked), "data-lock": part, onclick },
      locked && icon("lock"),
      label,
    );
  };
  const canRedo = card.locks.length > 0 && card.locks.length < parts.length;
  const redo = () => void session.takeAfter(card, card.locks).catch(showError);
  return h(
    "fieldset.locks",
    {},
    h("legend", {}, t("Lock what you like")),
    h(
      "div.row",
      {},
      parts.map(toggle),
      h(
        "button.button.small.redo",
        { type: "button", disabled: !canRedo, onclick: redo },
        icon("dice"),
        t("Redo the rest"),
      ),
    ),
  );
}

function actions(session: Session, card: Card): View {
  const more = () => void session.takeAfter(card, []).catch(showError);
  return h(
    "div.row.actions",
    {},
    card.keptAs
      ? h("a.button.primary", { href: `/scenarios/${card.keptAs}` }, icon("check"), t("Kept: open it"))
      : h(
          "button.button.primary.keep",
          { type: "button", onclick: once(() => session.keep(card)) },
          t("Keep this one"),
        ),
    h("button.button.more", { type: "button", onclick: more }, t("More like this")),
  );
}

function chapterView(session: Session, card: Card, chapter: InventingCandidate): View {
  return [
    h("div.mat", {}, drawing(chapter.board)),
    h("h3", {}, chapter.title),
    badges(chapter),
    h("p.tale", {}, chapter.story[0]),
    h("p.rules", {}, chapter.rules),
    chapter.gave_way.map((sentence) => h("p.notice.warn.small", {}, sentence)),
    h("p.muted.small.why", {}, chapter.why),
    h(
      "details.muted.small",
      {},
      h("summary", {}, t("How it was measured")),
      h("p", {}, chapter.figures),
      h("p", {}, t("A turn counts as {seconds} seconds. You can change that pace on any Playtest tab.", pace(chapter))),
    ),
    actions(session, card),
    locks(session, card),
  ];
}

function waitingView(sketch: string): View {
  const picture = sketch
    ? drawing(sketch, { class: "sketch" })
    : h("img.dozing", { src: "/assets/shell/dozing.svg", alt: "" });
  return [
    h("div.mat", {}, picture),
    h("p.muted", {}, sketch ? t("The bots are trying this board, and others …") : t("Up next")),
  ];
}

export function candidatesView(session: Session): View {
  const { cards } = session;
  const next = cards.find((card) => !card.chapter);
  const item = (card: Card) =>
    h(
      "li.card.candidate",
      { key: `${card.wish.seed}/${card.number}`, class: card.chapter ? "ready" : "waiting" },
      card.chapter ? chapterView(session, card, card.chapter) : waitingView(card === next ? session.sketch : ""),
    );
  const ready = cards.filter((card) => card.chapter).length;
  return (
    cards.length > 0 &&
    h(
      "section.stack",
      { id: "candidates" },
      h("h2", { tabindex: -1 }, t("Choose one")),
      h(
        "p.visually-hidden",
        { role: "status" },
        t("{count, plural, one {# chapter is} other {# chapters are}} ready.", ready),
      ),
      session.bar.view(),
      h("ul.plain-list.candidates", {}, cards.map(item)),
    )
  );
}
