/** A playtest's report: the sentences, the win rates, and the pictures of the setting that is chosen. */

import { api, apiRoot } from "../lib/api";
import type { Game, Playtest, PlaytestExample, PlaytestResult } from "../lib/api-types";
import { t } from "../lib/messages";
import { once } from "../lib/once";
import { navigate } from "../lib/page";
import { cached, h, icon, type View } from "../lib/view";
import { note, rateBar } from "./charts";
import { hasPresentRules } from "./choice";
import { charts } from "./details";
import { ExactChances } from "./exact";
import { HeatMap } from "./heat";
import type { Lab } from "./lab";
import { showPace } from "./pace";
import { doubtList, findingList, page, playedBy, settingName } from "./page";

export class Report {
  private readonly heat = new HeatMap();
  private readonly exact = new ExactChances();

  constructor(private readonly lab: Lab) {}

  view(): View {
    const { shown, chosenResult, chosenVariant } = this.lab;
    const result = chosenResult ?? shown?.report?.results[0];
    if (!shown?.report || !result) {
      const words = t("Bots play it a thousand times in a few seconds, and show you where it is too easy or too hard.");
      return h("div.empty", {}, h("h2", {}, t("Can it be won?")), h("p", {}, words));
    }
    return [
      !chosenResult &&
        chosenVariant &&
        h(
          "p.notice",
          { id: "unplayed" },
          t("This playtest is older than “{variant}”. Run a new one to see that variant.", chosenVariant.name),
        ),
      h(
        "section.card.stack.tight",
        { id: "summary" },
        this.heading(shown, result),
        doubtList(result.findings),
        findingList(
          [...result.findings, ...shown.report.findings],
          shown.id && this.exact.view(shown.revision, result),
          minutes(result),
        ),
      ),
      h(
        "div.report-board",
        {},
        this.heat.view(shown.revision, result),
        h("div.stack", {}, this.rates(shown.report.results, result), examples(shown, result)),
      ),
      cached([result], () => h("div.charts", {}, charts(result))),
    ];
  }

  private heading({ id, games, bots, revision, seed, unfinished }: Playtest, result: PlaytestResult): View {
    const { variants } = this.lab;
    const href = `${apiRoot}/playtests/${id}/export`;
    return h(
      "div.row.spread",
      {},
      h("h2", {}, settingName(result, variants)),
      h(
        "div.row",
        {},
        !hasPresentRules(result, variants) &&
          h("span.badge.warn", { id: "other-rules" }, t("The rules have changed since")),
        id && unfinished && h("span.badge.warn", {}, t("Cancelled")),
        h(
          "span.muted.small",
          {},
          t("Each level: {played} · revision {revision} · seed {seed}", playedBy(games, bots), revision, String(seed)),
        ),
        id && h("a.button.small", { id: "csv", href, download: true }, icon("download"), "CSV"),
      ),
    );
  }

  private rates(results: PlaytestResult[], chosen: PlaytestResult): View {
    const row = (result: PlaytestResult) =>
      h(
        "button",
        { type: "button", "aria-pressed": result === chosen, onclick: () => this.lab.choose(result) },
        h(
          "span",
          {},
          settingName(result, this.lab.variants),
          isDoubted(result) && [" ", h("span.badge.warn", {}, t("in doubt"))],
        ),
        rateBar(result),
      );
    const titles = { salamamba: t("How often the snake wins"), serpent: t("How often player 1 wins") };
    const invitations = {
      salamamba: t("Too easy or too hard? Tune the track"),
      serpent: t("Too long, or unfair? Tune the game"),
    };
    return h(
      "section.card.stack.tight",
      {},
      h("h3", {}, titles[page.game]),
      h("div.rates", { id: "rates", role: "group", "aria-label": t("Star levels and variants") }, results.map(row)),
      note(t("The bracket holds the true rate 19 times in 20. Choose a row to see its pictures.")),
      h("a.small", { href: "#tuner" }, invitations[page.game]),
    );
  }
}

const isDoubted = ({ findings }: PlaytestResult) => findings.some(({ doubt }) => doubt);

function minutes({ minutes }: PlaytestResult): View {
  const change = h("button.button.quiet.small", { type: "button", onclick: showPace }, t("Change the pace"));
  return minutes && h("li", { id: "minutes" }, icon("clock"), h("span", {}, minutes.text, " ", change));
}

function examples({ id }: Playtest, { variant, stars, examples }: PlaytestResult): View {
  const button = ({ kind, title, detail }: PlaytestExample) => {
    const onclick = once(async () => {
      const game = await api.post<Game>(`/playtests/${id}/examples`, { variant, stars, kind });
      await navigate(`/games/${game.id}`);
    });
    return h(
      "button.example",
      { type: "button", key: kind, disabled: !id, onclick },
      icon("play"),
      h("span", {}, h("strong", {}, title), h("small", {}, detail)),
    );
  };
  return h(
    "section.card.stack.tight",
    { id: "examples" },
    h("h3", {}, t("Games to watch")),
    h("div", {}, examples.map(button)),
  );
}
