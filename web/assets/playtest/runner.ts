/** The form that starts a playtest, and its progress. */

import type { Playtest } from "../lib/api-types";
import { t } from "../lib/messages";
import { whole } from "../lib/numbers";
import { once } from "../lib/once";
import { bound, h, icon, redraw, type View } from "../lib/view";
import type { Lab } from "./lab";
import { botPicker, field, page } from "./page";

const gameCounts = [200, 1000, 5000, 20_000, 100_000];
const largestSeed = 999_999_999;

export class Runner {
  private readonly seats = Array.from({ length: page.seats }, () => ({ bot: "casual" }));
  private readonly form = { games: "1000", seed: "1" };
  private touched = false;

  constructor(private readonly lab: Lab) {}

  /** Takes over an earlier playtest's choices, so that the next one compares with it. What was typed goes first. */
  adopt(earlier?: Playtest): void {
    if (!earlier || this.touched) return;
    for (const [index, seat] of this.seats.entries()) seat.bot = earlier.bots[index] ?? seat.bot;
    if (gameCounts.includes(earlier.games)) this.form.games = String(earlier.games);
    if (earlier.seed <= largestSeed) this.form.seed = String(earlier.seed);
    redraw();
  }

  async start(): Promise<void> {
    if (this.lab.bar.busy) return;
    const bots = this.seats.map(({ bot }) => bot);
    await this.lab.play({ bots, games: Number(this.form.games), seed: Number(this.form.seed) });
  }

  view(): View {
    const oninput = () => {
      this.touched = true;
    };
    const bots = this.seats.map((seat, index) =>
      botPicker(page.seats > 1 ? t("Player {seat}", index + 1) : t("Who plays"), {
        id: `bot-${index + 1}`,
        ...bound(seat, "bot"),
      }),
    );
    const counts = gameCounts.map((value) => h("option", { value }, whole(value)));
    const seed = { type: "number", id: "seed", min: 0, max: largestSeed, required: true, ...bound(this.form, "seed") };
    return h(
      "section.card",
      { id: "runner", "aria-label": t("Run a playtest") },
      h(
        "div.row.bottom",
        {},
        h(
          "form.row.bottom",
          { onsubmit: once(() => this.start()), oninput },
          bots,
          field(t("Games at each level"), h("select", { id: "games", ...bound(this.form, "games") }, counts)),
          field(t("Seed (same number, same dice)"), h("input", seed)),
          h(
            "button.button.primary",
            { id: "run", "aria-busy": this.lab.bar.busy || undefined },
            icon("dice"),
            t("Playtest##a button"),
          ),
        ),
        this.lab.bar.view(),
      ),
    );
  }
}
