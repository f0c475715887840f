/** The card that proposes a track for the win rates that the designer wants. */

import { api } from "../lib/api";
import { type Child, fill, h, icon } from "../lib/dom";
import type { Job } from "../lib/jobs";
import { JobBar } from "../lib/progress";
import { showError } from "../lib/toast";
import { rateBar } from "./charts";
import { botPicker, findingList, page, scenarioPath, stars } from "./page";
import type { Proposal } from "./types";

const usualTargets = [80, 60, 40];

export class Tuner {
  private readonly bar = new JobBar("Tuning");
  private readonly start = h("button", { class: "button", id: "tune" }, icon("star"), "Tune");
  private readonly proposal = h("div", { class: "stack tight", id: "proposal", role: "status" });

  constructor(root: HTMLElement) {
    const bot = botPicker("tune-bot", "For whom");
    const targets = usualTargets
      .slice(0, page.levels)
      .map((value, level) =>
        h("input", { type: "number", id: `target-${level + 1}`, min: 1, max: 99, value, required: true }),
      );
    const onsubmit = (event: Event) => {
      event.preventDefault();
      const request = { bot: bot.select.value, targets: targets.map((input) => input.valueAsNumber / 100) };
      api
        .post<Job<Proposal>>(`${scenarioPath}/tunings`, request)
        .then((job) => this.follow(job))
        .catch(showError);
    };
    const fields = targets.map((input, level) =>
      h("label", { class: "field" }, h("span", null, stars(level + 1), " %"), input),
    );
    fill(
      root,
      h(
        "div",
        null,
        h("h2", null, "Tune the witch’s track"),
        h("p", { class: "muted" }, "Say how often each level should be won, and Coil finds the track."),
      ),
      h("form", { class: "row bottom", onsubmit }, fields, bot.field, this.start, this.bar.element),
      this.proposal,
    );
  }

  async follow(job: Job<Proposal>): Promise<void> {
    this.start.disabled = true;
    fill(this.proposal);
    try {
      const { result } = await this.bar.follow(job, ({ done, total }) =>
        done + 1 < total || total === 0 ? "Trying tracks" : "Confirming on fresh games",
      );
      fill(this.proposal, result && this.offer(result));
    } finally {
      this.start.disabled = false;
    }
  }

  private offer({ revision, last, levels, findings }: Proposal): Child {
    const use = async () => {
      const track = { base: revision, last, stars: levels.map((level) => level.space) };
      const saved = await api.put<{ scenario: string }>(`${scenarioPath}/track`, track);
      location.assign(`/scenarios/${saved.scenario}/playtest?run`);
    };
    const rows = levels.map((level) =>
      h("li", null, h("span", null, stars(level.stars), ` from space ${level.space}`), rateBar(level)),
    );
    const label = page.built_in ? "Make my own copy with this track" : "Use this track";
    return [
      h("ul", { class: "bars rated plain-list" }, rows),
      findingList(findings),
      h(
        "div",
        null,
        h(
          "button",
          { type: "button", class: "button primary", id: "use-track", onclick: () => use().catch(showError) },
          icon("check"),
          label,
        ),
      ),
    ];
  }
}
