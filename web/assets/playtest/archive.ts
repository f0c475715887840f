/** The kept playtests, and two revisions side by side. */

import { keepingFocus } from "../game/focus";
import { api, query } from "../lib/api";
import { type Child, fill, h } from "../lib/dom";
import { counted, percent } from "../lib/numbers";
import { showError } from "../lib/toast";
import { rateBar } from "./charts";
import { botNames, page, scenarioPath, settingName } from "./page";
import type { ReportView } from "./report";
import type { Runner } from "./runner";
import type { Difference, Listed, Listing, Playtest } from "./types";

const pageSize = 6;

export class Archive {
  private listing: Listing = { items: [], page: 1, pages: 1 };
  private readonly list = h("div", { class: "stack tight" });
  private readonly comparison = h("div", { class: "stack tight", id: "comparison", role: "status" });

  constructor(
    private readonly root: HTMLElement,
    private readonly report: ReportView,
    private readonly runner: () => Runner,
  ) {
    fill(root, h("h2", null, "Kept playtests"), this.list, page.revision > 1 && this.compareForm(), this.comparison);
  }

  async load(number = 1): Promise<Listing> {
    this.listing = await api.get<Listing>(`${scenarioPath}/playtests${query({ page: number, size: pageSize })}`);
    this.draw();
    return this.listing;
  }

  async open(id: string): Promise<Playtest> {
    const playtest = await api.get<Playtest>(`/playtests/${id}`);
    this.report.show(playtest);
    fill(this.comparison);
    this.draw();
    return playtest;
  }

  private draw(): void {
    const { items, page: number, pages } = this.listing;
    const turn = (label: string, to: number) =>
      to >= 1 &&
      to <= pages &&
      h(
        "button",
        { type: "button", class: "button quiet small", onclick: () => this.load(to).catch(showError) },
        label,
      );
    this.root.hidden = items.length === 0;
    const pager = pages > 1 && h("div", { class: "row spread" }, turn("Newer", number - 1), turn("Older", number + 1));
    keepingFocus(this.list, () =>
      fill(
        this.list,
        h(
          "div",
          null,
          items.map((item) => this.entry(item)),
        ),
        pager,
      ),
    );
  }

  private entry({ id, revision, bots, games, win_rate, created_at }: Listed): HTMLElement {
    const when = new Date(created_at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
    const onclick = () => this.open(id).then(() => scrollTo({ top: 0 }), showError);
    return h(
      "button",
      { type: "button", class: "example", "data-key": id, "aria-current": id === this.report.playtest?.id, onclick },
      h(
        "span",
        { class: "grow" },
        h("strong", null, `Revision ${revision}`),
        h("small", null, `${counted(games, "game")} by ${botNames(bots)} · ${when}`),
      ),
      h("strong", null, percent(win_rate)),
    );
  }

  private compareForm(): HTMLElement {
    const revision = h("input", {
      type: "number",
      id: "other-revision",
      min: 1,
      max: page.revision,
      value: page.revision - 1,
      required: true,
    });
    const onsubmit = (event: Event) => {
      event.preventDefault();
      this.compare(revision.valueAsNumber).catch(showError);
    };
    return h(
      "form",
      { class: "row bottom", onsubmit },
      h("label", { class: "field" }, h("span", null, "Compare with revision"), revision),
      h("button", { class: "button", id: "compare" }, "Compare"),
      h("a", { class: "small", href: `${scenarioPath}/history` }, "See the revisions"),
    );
  }

  /** Sets the showing playtest beside one of another revision with the same bots and seeds, which is played if need be. */
  private async compare(revision: number): Promise<void> {
    const shown = this.report.playtest;
    if (!shown?.id) throw new Error("Wait for the playtest to end, and then compare it.");
    const { bots, games, seed } = shown;
    const alike = (other: Listed) =>
      other.revision === revision && other.games === games && other.seed === seed && `${other.bots}` === `${bots}`;
    fill(this.comparison, h("p", { class: "muted" }, `Playing revision ${revision} on the same seeds…`));
    try {
      const other = this.listing.items.find(alike) ?? (await this.runner().play({ bots, games, seed }, revision));
      const differences = other && (await api.get<Difference[]>(`/playtests/${shown.id}/comparison?since=${other.id}`));
      fill(this.comparison, differences && sideBySide(differences, revision, shown.revision));
    } catch (error) {
      fill(this.comparison);
      throw error;
    }
  }
}

function sideBySide(differences: Difference[], before: number, after: number): Child {
  if (differences.length === 0) return h("p", null, "The two revisions have no level in common.");
  return differences.map((difference) =>
    h(
      "div",
      null,
      h(
        "div",
        { class: "row spread" },
        h("strong", null, settingName(difference)),
        h("span", { class: "badge info" }, difference.verdict),
      ),
      h(
        "ul",
        { class: "bars rated plain-list" },
        h("li", null, h("span", null, `Revision ${before}`), rateBar(difference.before, "before")),
        h("li", null, h("span", null, `Revision ${after}`), rateBar(difference.after)),
      ),
    ),
  );
}
