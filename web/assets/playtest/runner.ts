/** The form that starts a playtest, and its progress. */

import type { Playtest } from "../lib/api-types";
import { t } from "../lib/messages";
import { whole } from "../lib/numbers";
import { once } from "../lib/once";
import { bound, h, icon, redraw, type View } from "../lib/view";
import type { Lab } from "./lab";
import { PaceForm } from "./pace";
import { field, page } from "./page";
import type { Strength } from "./strength";

const gameCounts = [200, 1000, 5000, 20_000, 100_000];
const largestSeed = 999_999_999;

const seatBots = () => ({
  "": t("As the slider says"),
  careless: t("Careless, often slips"),
  casual: t("Casual, like a child"),
  expert: t("Expert, thinks ahead"),
  random: t("Random##a bot"),
});

export class Runner {
  /** A seat without a bot of its own goes by the strength. */
  private readonly seats = Array.from({ length: page.seats }, () => ({ bot: "" }));
  private readonly pace = new PaceForm(() => this.lab.reopen());
  private open = false;
  private readonly form = { games: "1000", seed: "1" };
  private touched = false;

  constructor(
    private readonly lab: Lab,
    private readonly strength: Strength,
  ) {}

  /** Takes over an earlier playtest's choices, so that the next one compares with it. What was typed goes first. */
  adopt(earlier?: Playtest): void {
    if (!earlier || this.touched) return;
    const last = earlier.bots.at(-1) ?? "";
    this.strength.adopt(last);
    for (const [index, seat] of this.seats.entries()) {
      const bot = earlier.bots[index] ?? "";
      seat.bot = (bot !== last || bot === "random") && bot in seatBots() ? bot : "";
    }
    this.open ||= this.seats.some(({ bot }) => bot);
    if (gameCounts.includes(earlier.games)) this.form.games = String(earlier.games);
    if (earlier.seed <= largestSeed) this.form.seed = String(earlier.seed);
    redraw();
  }

  async start(): Promise<void> {
    if (this.lab.bar.busy) return;
    const bots = this.seats.map(({ bot }) => bot || this.strength.bot);
    await this.lab.play({ bots, games: Number(this.form.games), seed: Number(this.form.seed) });
  }

  view(): View {
    const oninput = () => {
      this.touched = true;
    };
    const ontoggle = ({ target }: Event) => {
      this.open = (target as HTMLDetailsElement).open;
    };
    const bots = this.seats.map((seat, index) =>
      field(
        page.seats > 1 ? t("Player {seat}", index + 1) : t("Bot##which one plays"),
        h(
          "select",
          { id: `bot-${index + 1}`, ...bound(seat, "bot") },
          Object.entries(seatBots()).map(([value, name]) => h("option", { value }, name)),
        ),
      ),
    );
    const counts = gameCounts.map((value) => h("option", { value }, whole(value)));
    const oninvalid = ({ target }: Event) => (target as Element).closest("details")?.setAttribute("open", "");
    const limits = { type: "number", min: 0, max: largestSeed, required: true, oninvalid };
    const seed = { ...limits, id: "seed", form: "run-form", ...bound(this.form, "seed") };
    return h(
      "section.card.stack.tight",
      { id: "runner", "aria-label": t("Run a playtest") },
      h(
        "div.row.bottom",
        {},
        h(
          "form.row.bottom",
          { id: "run-form", onsubmit: once(() => this.start()), oninput },
          this.strength.view(),
          field(t("Games at each level"), h("select", { id: "games", ...bound(this.form, "games") }, counts)),
          h(
            "button.button.primary",
            { id: "run", "aria-busy": this.lab.bar.busy || undefined },
            icon("dice"),
            t("Playtest##a button"),
          ),
        ),
        this.lab.bar.view(),
      ),
      h(
        "details",
        { id: "more-choices", open: this.open, ontoggle },
        h("summary.small", {}, t("More: your own strength and pace, bots and dice")),
        h(
          "div.stack.tight",
          {},
          h("div.field", {}, h("span", {}, t("Your own strength")), this.strength.family.view()),
          this.pace.view(),
          h("div.row.bottom", { oninput }, bots, field(t("Seed (same number, same dice)"), h("input", seed))),
        ),
      ),
    );
  }
}
