/** A playtest's report: the sentences, the win rates, and the pictures of the setting that is chosen. */

import { keepingFocus } from "../game/focus";
import { api, apiRoot } from "../lib/api";
import { type Child, fill, h, icon } from "../lib/dom";
import { counted } from "../lib/numbers";
import { showError } from "../lib/toast";
import { rateBar } from "./charts";
import { charts } from "./details";
import { HeatMap } from "./heat";
import { botNames, findingList, page, settingName } from "./page";
import type { Example, Playtest, Result } from "./types";

export class ReportView {
  playtest?: Playtest;
  private chosen = 0;
  private readonly summary = h("section", { class: "card stack tight", id: "summary" });
  private readonly rates = h("div", {
    class: "rates",
    id: "rates",
    role: "group",
    "aria-label": "Star levels and variants",
  });
  private readonly examples = h("section", { class: "card stack tight", id: "examples" });
  private readonly heat = new HeatMap();
  private readonly charts = h("div", { class: "charts" });

  constructor(private readonly root: HTMLElement) {}

  showNone(): void {
    const words = "Bots play it a thousand times in a few seconds, and show you where it is too easy or too hard.";
    fill(this.root, h("div", { class: "empty" }, h("h2", null, "Can it be won?"), h("p", null, words)));
  }

  show(playtest: Playtest): void {
    if (!this.playtest) this.mount();
    this.playtest = playtest;
    const { results, findings } = playtest.report;
    if (this.chosen >= results.length) this.chosen = 0;
    const result = results[this.chosen];
    if (!result) return;
    keepingFocus(this.summary, () =>
      fill(this.summary, this.heading(playtest, result), findingList([...result.findings, ...findings])),
    );
    this.drawRates(results);
    keepingFocus(this.examples, () => fill(this.examples, this.exampleList(playtest, result)));
    fill(this.charts, charts(result));
    this.heat.show(playtest.revision, result);
  }

  private mount(): void {
    const title = page.game === "serpent" ? "How often player 1 wins" : "How often the snake wins";
    const note = "The bracket holds the true rate 19 times in 20. Choose a row to see its pictures.";
    const rates = h(
      "section",
      { class: "card stack tight" },
      h("h3", null, title),
      this.rates,
      h("p", { class: "muted small" }, note),
      page.game === "salamamba" && h("a", { class: "small", href: "#tuner" }, "Too easy or too hard? Tune the track"),
    );
    const aside = h("div", { class: "stack" }, rates, this.examples);
    fill(this.root, this.summary, h("div", { class: "report-board" }, this.heat.element, aside), this.charts);
  }

  private heading(playtest: Playtest, result: Result): Child {
    const { id, games, bots, revision, seed } = playtest;
    const href = `${apiRoot}/playtests/${id}/export`;
    return h(
      "div",
      { class: "row spread" },
      h("h2", null, settingName(result)),
      h(
        "div",
        { class: "row" },
        revision !== page.revision && h("span", { class: "badge warn" }, "An earlier revision"),
        h(
          "span",
          { class: "muted small" },
          `${counted(games, "game")} each by ${botNames(bots)} · revision ${revision} · seed ${seed}`,
        ),
        id && h("a", { class: "button small", id: "csv", href, download: true }, icon("download"), "CSV"),
      ),
    );
  }

  /** The buttons stay while results come in, so that a click on one is never lost. */
  private drawRates(results: Result[]): void {
    while (this.rates.childElementCount > results.length) this.rates.lastElementChild?.remove();
    for (const [index, result] of results.entries()) {
      const onclick = () => {
        this.chosen = index;
        if (this.playtest) this.show(this.playtest);
      };
      const button = this.rates.children[index] ?? this.rates.appendChild(h("button", { type: "button", onclick }));
      button.setAttribute("aria-pressed", String(index === this.chosen));
      fill(button, h("span", null, settingName(result)), rateBar(result));
    }
  }

  private exampleList({ id }: Playtest, { variant, stars, examples }: Result): Child {
    const watch = async ({ kind }: Example) => {
      const game = await api.post<{ id: string }>(`/playtests/${id}/examples`, { variant, stars, kind });
      location.assign(`/games/${game.id}`);
    };
    const button = (example: Example) =>
      h(
        "button",
        {
          type: "button",
          class: "example",
          "data-key": example.kind,
          disabled: !id,
          onclick: () => watch(example).catch(showError),
        },
        icon("play"),
        h("span", null, h("strong", null, example.title), h("small", null, example.detail)),
      );
    return [h("h3", null, "Games to watch"), h("div", null, examples.map(button))];
  }
}
