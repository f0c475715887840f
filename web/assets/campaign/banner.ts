/** On the game page: the campaign that a game is part of, what it began with, and the way on once it is over. */

import "./banner.css";
import type { Session } from "../game/session";
import { api } from "../lib/api";
import type { CampaignsPart } from "../lib/api-types";
import { t } from "../lib/messages";
import { find } from "../lib/page";
import { showError } from "../lib/toast";
import { h, icon, mount, redraw, type View } from "../lib/view";

function facts({ campaign, journey, chapter, began, doubt }: CampaignsPart): View {
  const name = chapter ? t("Chapter {number} of “{campaign}”", chapter, campaign ?? "") : campaign;
  return [
    journey ? h("a", { href: `/journeys/${journey}` }, name) : name,
    name && began && " · ",
    began,
    doubt && [" ", h("strong", {}, doubt)],
  ];
}

function wayOn({ journey, next }: CampaignsPart): View {
  return (
    next &&
    h(
      "div.notice.magic.stack.tight",
      {},
      h("p", {}, next),
      h("a.button.primary", { id: "story-on", href: `/journeys/${journey}` }, icon("book"), t("Read on")),
    )
  );
}

export function installCampaign(session: Session): void {
  let part: CampaignsPart = {};
  let asked = "";
  const ask = async () => {
    const { id, result, valid, version, trashed_at } = session.game;
    // While the game is open, a move changes nothing that is said here.
    const state = JSON.stringify([result === "open" || version, valid, trashed_at]);
    if (state === asked) return;
    asked = state;
    const answer = await api.get<CampaignsPart>(`/games/${id}/journey`);
    if (state === asked) part = answer;
    redraw();
  };
  const line = Object.assign(document.createElement("p"), { id: "campaign-facts", className: "muted small" });
  const card = Object.assign(document.createElement("div"), { id: "way-on", role: "status" });
  find("#game-facts").after(line);
  find("#controls").before(card);
  mount(line, () => facts(part));
  mount(card, () => wayOn(part));
  session.on("game", () => ask().catch(showError));
  ask().catch(showError);
}
