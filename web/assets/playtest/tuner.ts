/** The card that proposes a track for the win rates that the designer wants. */

import { ApiError, api } from "../lib/api";
import type { PlaytestingProposal, Revision } from "../lib/api-types";
import type { Job } from "../lib/jobs";
import { t } from "../lib/messages";
import { once } from "../lib/once";
import { navigate } from "../lib/page";
import { JobBar } from "../lib/progress";
import { storage } from "../lib/storage";
import { link } from "../lib/variant";
import { bound, h, icon, redraw, type View } from "../lib/view";
import { ratedList, ratedRow } from "./charts";
import { botPicker, field, findingList, page, scenarioPath, stars } from "./page";

const usualTargets = ["80", "60", "40"];
const targetKey = (level: number) => `target/${page.scenario}/${level}`;

export class Tuner {
  private readonly bar = new JobBar(t("Tuning"));
  private readonly form = { bot: "casual" };
  private readonly targets = usualTargets
    .slice(0, page.levels)
    .map((usual, level) => ({ typed: storage.get(targetKey(level)) ?? usual }));
  private refusal = "";
  private proposal?: PlaytestingProposal;

  view(): View {
    const targets = this.targets.map((target, level) =>
      field(
        [stars(level + 1), " %"],
        h("input", {
          type: "text",
          id: `target-${level + 1}`,
          inputmode: "decimal",
          required: true,
          ...bound(target, "typed"),
        }),
      ),
    );
    return h(
      "section.card.stack",
      { id: "tuner", "aria-label": t("Tune the track") },
      h(
        "div",
        {},
        h("h2", {}, t("Tune the witch’s track")),
        h("p.muted", {}, t("Say how often each level of the standard game should be won, and Coil finds the track.")),
      ),
      h(
        "form.row.bottom",
        { onsubmit: once(() => this.start()) },
        targets,
        botPicker(t("For whom"), { id: "tune-bot", ...bound(this.form, "bot") }),
        h("button.button", { id: "tune", "aria-busy": this.bar.busy || undefined }, icon("star"), t("Tune")),
      ),
      this.bar.view(),
      this.refusal && h("p.notice.bad", { role: "alert" }, this.refusal),
      h("div.stack.tight", { id: "proposal", role: "status" }, this.proposal && offer(this.proposal)),
    );
  }

  private async start(): Promise<void> {
    if (this.bar.busy) return;
    this.refusal = "";
    for (const [level, { typed }] of this.targets.entries()) storage.set(targetKey(level), typed);
    const request = { bot: this.form.bot, typed: this.targets.map(({ typed }) => `${typed};`).join("") };
    try {
      await this.follow(await api.post<Job<PlaytestingProposal>>(`${scenarioPath}/tunings`, request));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.refusal = error.message;
    }
  }

  async follow(job: Job<PlaytestingProposal>): Promise<void> {
    this.proposal = undefined;
    const { result } = await this.bar.follow(job, ({ done, total }) =>
      done + 1 < total || total === 0 ? t("Trying tracks") : t("Confirming on fresh games"),
    );
    this.proposal = result;
    redraw();
  }
}

function offer({ revision, last, levels, findings }: PlaytestingProposal): View {
  const onclick = once(async () => {
    const track = { base: revision, last, stars: levels.map((level) => level.space) };
    const saved = await api.put<Revision>(`${scenarioPath}/track`, track);
    await navigate(link(`/scenarios/${saved.scenario}/playtest?run`));
  });
  const label = page.built_in ? t("Make my own copy with this track") : t("Use this track");
  return [
    ratedList(levels.map((level) => ratedRow([stars(level.stars), " ", t("from space {space}", level.space)], level))),
    findingList(findings),
    h("div", {}, h("button.button.primary", { type: "button", id: "use-track", onclick }, icon("check"), label)),
  ];
}
