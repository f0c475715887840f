/** The playtest that shows, beside one of another revision with the same bots and dice. */

import { api, query } from "../lib/api";
import type { Playtest, PlaytestDifference } from "../lib/api-types";
import { getPatiently, type Job } from "../lib/jobs";
import { t } from "../lib/messages";
import { once } from "../lib/once";
import { JobBar } from "../lib/progress";
import { link } from "../lib/variant";
import { h, type View } from "../lib/view";
import { note, ratedList, ratedRow } from "./charts";
import { playedAlike } from "./choice";
import { gamesPlayed, type Lab } from "./lab";
import { field, scenarioPath, settingName } from "./page";

export class Comparison {
  private readonly bar = new JobBar(t("Games played for the comparison"));
  private typed?: string;
  private made?: { before: Playtest; after: Playtest; differences: PlaytestDifference[] };

  constructor(private readonly lab: Lab) {}

  private get revision(): string {
    return this.typed ?? String(this.lab.shown?.compare_with ?? "");
  }

  view(): View {
    const { shown, listing } = this.lab;
    if (!listing || listing.revision < 2) return null;
    const oninput = ({ target }: Event) => {
      this.typed = (target as HTMLInputElement).value;
    };
    const number = { type: "number", id: "other-revision", min: 1, max: listing.revision, required: true };
    return [
      h(
        "form.row.bottom",
        { onsubmit: once(() => shown?.id && this.compare(shown, Number(this.revision))) },
        field(t("Compare with revision"), h("input", { ...number, value: this.revision, oninput })),
        h("button.button", { id: "compare", disabled: !shown?.id }, t("Compare")),
        h("a.small", { href: link(`${scenarioPath}/history`) }, t("See the revisions")),
      ),
      shown?.id && !shown.compare_with && note(t("No other revision has different rules.")),
      this.bar.view(),
      h(
        "div.stack.tight",
        { id: "comparison", role: "status" },
        this.made?.after.id === shown?.id && this.sideBySide(),
      ),
    ];
  }

  private async compare(after: Playtest, revision: number): Promise<void> {
    this.made = undefined;
    const before = playedAlike(this.lab.listing?.items ?? [], after, revision) ?? (await this.play(after, revision));
    if (!before) return;
    const differences = await getPatiently<PlaytestDifference[]>(
      `/playtests/${after.id}/comparison?since=${before.id}`,
    );
    this.made = { before, after, differences };
  }

  /** Resolves to the playtest once it is kept, unless it was cancelled. */
  private async play({ bots, games, seed }: Playtest, revision: number): Promise<Playtest | undefined> {
    const job = await api.post<Job<Playtest>>(`${scenarioPath}/playtests${query({ revision })}`, { bots, games, seed });
    const last = await this.bar.follow(job, gamesPlayed);
    await this.lab.list();
    return last.state === "finished" ? last.result : undefined;
  }

  private sideBySide(): View {
    if (!this.made) return null;
    const { before, after, differences } = this.made;
    if (differences.length === 0) return h("p", {}, t("The two revisions have no level in common."));
    return differences.map((difference) =>
      h(
        "div",
        {},
        h(
          "div.row.spread",
          {},
          h("strong", {}, settingName(difference, this.lab.variants)),
          h("span.badge.info", {}, difference.verdict),
        ),
        ratedList(
          ratedRow(t("Revision {number}", before.revision), difference.before, "before"),
          ratedRow(t("Revision {number}", after.revision), difference.after),
        ),
      ),
    );
  }
}
