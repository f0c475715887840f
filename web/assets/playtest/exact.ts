/** The win chance under perfect play, for a game that is small enough to solve. */

import { query } from "../lib/api";
import type { PlaytestingExactChance, PlaytestResult } from "../lib/api-types";
import { getPatiently } from "../lib/jobs";
import { decimal, t } from "../lib/messages";
import { h, icon, redraw, type View } from "../lib/view";
import { page, scenarioPath } from "./page";

export class ExactChances {
  private readonly known = new Map<string, number | undefined>();
  private asking = false;

  view(revision: number, { variant, stars }: PlaytestResult): View {
    const path = `${scenarioPath}/exact-chance${query({ revision, variant, stars })}`;
    if (!this.known.has(path) && !this.asking) void this.ask(path);
    const chance = this.known.get(path);
    if (chance === undefined) return null;
    const share = decimal(100 * chance, 1);
    const words = {
      salamamba: t("With perfect play the snake wins {share}% of the games. That figure is exact.", share),
      serpent: t("With perfect play on both sides, player 1 wins {share}% of the games. That figure is exact.", share),
    };
    return h("li", { id: "exact" }, icon("check"), h("span", {}, words[page.game]));
  }

  /** One at a time, so that clicking through the levels does not queue up work. The report stands without an answer. */
  private async ask(path: string): Promise<void> {
    this.asking = true;
    const found = await getPatiently<PlaytestingExactChance>(path).catch(() => undefined);
    this.known.set(path, found?.answer?.win_chance);
    this.asking = false;
    redraw();
  }
}
