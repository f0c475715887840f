/** The card that proposes changes for the win rates, the length or the fair seats that the designer wants. */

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
import { doubtList, field, findingList, page, scenarioPath, stars } from "./page";
import type { Strength } from "./strength";

const usualTargets = ["80", "60", "40"];
const targetKey = (level: number) => `target/${page.scenario}/${level}`;
const lengthKey = (part: string) => `length/${page.scenario}/${part}`;

export class Tuner {
  private readonly bar = new JobBar(t("Tuning"));
  private readonly length = {
    typed: storage.get(lengthKey("typed")) ?? "",
    unit: storage.get(lengthKey("unit")) ?? "minutes",
  };
  private evenSeats = true;
  private readonly targets = usualTargets
    .slice(0, page.tunable ? page.levels : 0)
    .map((usual, level) => ({ typed: storage.get(targetKey(level)) ?? usual }));
  private refusal = "";
  private proposal?: PlaytestingProposal;

  constructor(private readonly strength: Strength) {}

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
    const words = {
      salamamba: t(
        "Say how often each level of the standard game should be won, and Coil finds the track. For a length it may also change the goal or the snake die.",
      ),
      serpent: t("Coil finds the squares and animals for a length, and a handicap if the seats are uneven."),
    };
    return h(
      "section.card.stack",
      { id: "tuner", "aria-label": t("Tuning") },
      h(
        "div",
        {},
        h("h2", {}, page.tunable ? t("Tune the witch’s track") : t("Tune the game")),
        h("p.muted", {}, words[page.game], " ", t("It plays at this strength: {strength}.", this.strength.said)),
      ),
      h(
        "form.row.bottom",
        { onsubmit: once(() => this.start()) },
        targets,
        this.lengthField(),
        !page.tunable && this.seatsField(),
        h("button.button", { id: "tune", "aria-busy": this.bar.busy || undefined }, icon("star"), t("Tune")),
      ),
      this.bar.view(),
      this.refusal && h("p.notice.bad", { role: "alert" }, this.refusal),
      h("div.stack.tight", { id: "proposal", role: "status" }, this.proposal && offer(this.proposal)),
    );
  }

  private lengthField(): View {
    const units = { minutes: t("minutes##a unit"), turns: t("turns##a unit") };
    const amount = { type: "number", id: "length", min: 1, max: 50_000, step: "any", placeholder: t("any##length") };
    return h(
      "div.row.bottom.length",
      {},
      field(t("Length##of a game"), h("input", { ...amount, ...bound(this.length, "typed") })),
      h(
        "select",
        { id: "length-unit", "aria-label": t("Unit of the length"), ...bound(this.length, "unit") },
        Object.entries(units).map(([value, name]) => h("option", { value }, name)),
      ),
    );
  }

  private seatsField(): View {
    const onchange = ({ target }: Event) => {
      this.evenSeats = (target as HTMLInputElement).checked;
    };
    const box = h("input", { type: "checkbox", id: "even-seats", checked: this.evenSeats, onchange });
    return h("label.check", {}, box, t("Make the seats fair"));
  }

  private async start(): Promise<void> {
    if (this.bar.busy) return;
    this.refusal = "";
    for (const [level, { typed }] of this.targets.entries()) storage.set(targetKey(level), typed);
    for (const [part, value] of Object.entries(this.length)) storage.set(lengthKey(part), value);
    const request = {
      bot: this.strength.bot,
      typed: this.targets.map(({ typed }) => `${typed};`).join(""),
      [this.length.unit]: Number(this.length.typed),
      keep_seats: !this.evenSeats,
    };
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
      done + 1 < total || total === 0 ? t("Trying changes") : t("Confirming on fresh games"),
    );
    this.proposal = result;
    redraw();
  }
}

function offer({ revision, last, levels, seats = [], changes, findings }: PlaytestingProposal): View {
  const onclick = once(async () => {
    const track = { base: revision, last, stars: levels.map((level) => level.space), changes };
    const saved = await api.put<Revision>(`${scenarioPath}/track`, track);
    await navigate(link(`/scenarios/${saved.scenario}/playtest?run`));
  });
  const [copy, use] = changes
    ? [t("Make my own copy with these changes"), t("Make these changes")]
    : [t("Make my own copy with this track"), t("Use this track")];
  const button = { type: "button", id: "use-track", onclick };
  return [
    doubtList(findings),
    ratedList(
      levels.map((level) => ratedRow([stars(level.stars), " ", t("from space {space}", level.space)], level)),
      seats.map((rate, seat) => ratedRow(t("Player {seat}", seat + 1), rate)),
    ),
    findingList(findings),
    (changes || levels.length > 0) &&
      h("div", {}, h("button.button.primary", button, icon("check"), page.built_in ? copy : use)),
  ];
}
